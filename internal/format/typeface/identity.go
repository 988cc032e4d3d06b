package typeface

import "sync"

// Identity stands for a face, as in a cache, without keeping its megabytes in memory.
type Identity struct{ _ byte } // with no size, two could have one address

type identified struct {
	once     sync.Once
	identity *Identity
}

// Identity returns what stands for this face and no other.
func (i *identified) Identity() *Identity {
	i.once.Do(func() { i.identity = new(Identity) })
	return i.identity
}
