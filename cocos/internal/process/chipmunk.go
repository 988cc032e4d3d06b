package process

import "sync"

// NewRigidBody is held while Chipmunk makes a body or a space, for it numbers all the
// bodies of a process with one unguarded counter.
var NewRigidBody sync.Mutex
