package storage

import (
	"bytes"
	"sync"
)

// Memory is a [SharedBackend] for tests. Give the same one to two games, and the second finds
// what the first saved. The zero value is empty, and any goroutine may use it.
type Memory struct {
	saving sync.Mutex

	mu                sync.Mutex
	files             map[string][]byte
	readErr, writeErr error
}

// Read returns a copy of a file.
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, found := m.files[name]
	switch {
	case m.readErr != nil:
		return nil, m.readErr
	case !found:
		return nil, notFound(name)
	}
	return bytes.Clone(data), nil
}

// Write keeps a copy of data as a file. The save itself is "save.json".
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.writeErr != nil {
		return m.writeErr
	}
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = bytes.Clone(data)
	return nil
}

// Lock keeps other stores from saving here.
func (m *Memory) Lock() (unlock func(), err error) {
	m.saving.Lock()
	return m.saving.Unlock, nil
}

// FailReads makes every Read return err, until it is called with nil.
func (m *Memory) FailReads(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.readErr = err
}

// FailWrites makes every Write return err, as on a full disk, until it is called with nil.
func (m *Memory) FailWrites(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.writeErr = err
}
