package storage

import (
	"errors"
	"io/fs"
)

// Backend is a place for the few files of one [Store], which chooses their names. If it
// is a [fmt.Stringer] too, errors use that to say where it is. A store calls it from any
// goroutine, but from one at a time.
type Backend interface {
	// Read returns a file's content, or an error that is [fs.ErrNotExist] if there is none.
	Read(name string) ([]byte, error)
	// Write replaces a file whole, or not at all. It must not change data.
	Write(name string, data []byte) error
}

// SharedBackend is a [Backend] that several stores may use at once, as two copies of a game
// do. A store holds its lock from reading the save until it has written its changes there.
type SharedBackend interface {
	Backend
	// Lock waits until no other store is saving. It gives an error rather than wait for ever.
	Lock() (unlock func(), err error)
}

// ForApp returns the usual place for the saves of the game with an ID, which is any text:
// a folder of that name in [os.UserConfigDir], or in a browser the local storage. With an
// empty ID, or no such place, every use of it is an error.
func ForApp(id string) Backend {
	if id == "" {
		return nowhere{errors.New("the game has no name to keep its saves under; set the App's ID")}
	}
	return platformBackend(id)
}

// nowhere is the backend of a game that cannot save.
type nowhere struct{ why error }

func (n nowhere) Read(string) ([]byte, error) { return nil, n.why }
func (n nowhere) Write(string, []byte) error  { return n.why }

func notFound(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} }
