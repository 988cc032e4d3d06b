package window

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/gocos/gocos/cocos/event"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/internal/grow"
)

// The most that one drop brings.
const (
	mostDroppedFiles = 1000
	mostDroppedBytes = 32 << 20
)

// Drop is what the player has dragged onto the game and let go of.
type Drop struct {
	_ grow.Room

	// Position is where that was, in design points.
	Position geom.Vec
	// Files has the files, with those inside any folders, in order of name. There is at least one.
	Files []File
	// Truncated says that there were more than 1,000 files, and the rest are left out.
	Truncated bool
}

// File is a file that has been dropped.
type File struct {
	_ grow.Room

	// Name is the file's own, after those of any dropped folders: "level.tmx", "mod/hero.png".
	Name string
	// Path is where it is on the disk. A browser does not tell.
	Path string
	// Data is its content, unless there is an Err.
	Data []byte
	// Err says that the file could not be read, or that it would take the drop over 32 MiB.
	Err error
}

// OnDrop calls f with the files that the player drops on the game, once they have been read in the
// background. A recorded play holds them whole. Nothing is ever dropped on a phone.
func (w *Window) OnDrop(f func(Drop)) event.Handle {
	if f == nil {
		w.ignore("OnDrop", nil, "pass a function")
		return event.Handle{}
	}
	return w.onDrop.Add(f)
}

// droppedFile is a file that is yet to be read.
type droppedFile struct {
	name, path string
	// read may stop at, or refuse, a file of more than some bytes.
	read func(limit int) ([]byte, error)
}

var errTooLarge = fmt.Errorf("a drop may have %d MiB in all; drop smaller files", mostDroppedBytes>>20)

// A drop's report is its head, and then for each file a head and the content.
const (
	dropHead = "%v %v %t\n"    // the position, and whether it is truncated
	fileHead = "%q %q %q %d\n" // the name, the path, the error and the length
)

// readDrop reads the files, and queues their report. Any goroutine may call it.
func (w *Window) readDrop(at geom.Vec, files iter.Seq[droppedFile]) {
	var body strings.Builder
	count, room := 0, mostDroppedBytes
	for file := range files {
		count++
		if count > mostDroppedFiles {
			break
		}
		data, err := file.read(room)
		if err == nil && len(data) > room {
			err = errTooLarge
		}
		failure := ""
		if err != nil {
			data, failure = nil, err.Error()
		}
		room -= len(data)
		fmt.Fprintf(&body, fileHead, file.name, file.path, failure, len(data))
		body.Write(data)
	}
	if count > 0 {
		w.queue(dropReport + " " + fmt.Sprintf(dropHead, at.X, at.Y, count > mostDroppedFiles) + body.String())
	}
}

func (w *Window) receiveDrop(text string) error {
	var drop Drop
	rest := strings.NewReader(text)
	if _, err := fmt.Fscanf(rest, dropHead, &drop.Position.X, &drop.Position.Y, &drop.Truncated); err != nil {
		return err
	}
	if !drop.Position.IsFinite() || rest.Len() == 0 {
		return errors.New("the drop has no finite position, or no files")
	}
	for rest.Len() > 0 {
		file, err := scanFile(rest)
		if err != nil {
			return err
		}
		drop.Files = append(drop.Files, file)
	}
	slices.SortStableFunc(drop.Files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	for f := range w.onDrop.All() {
		f(drop)
	}
	return nil
}

func scanFile(rest *strings.Reader) (file File, err error) {
	var failure string
	var length int
	if _, err := fmt.Fscanf(rest, fileHead, &file.Name, &file.Path, &failure, &length); err != nil {
		return File{}, err
	}
	switch {
	case length < 0 || length > rest.Len():
		return File{}, fmt.Errorf("the dropped file %q is cut short", file.Name)
	case failure != "":
		file.Err = fmt.Errorf("window: read the dropped file %s: %s", file.Name, failure)
		return file, nil
	}
	file.Data = make([]byte, length)
	_, err = io.ReadFull(rest, file.Data)
	return file, err
}

// pointAt returns the design point at a pixel of the screen.
func (w *Window) pointAt(pixel geom.Vec) geom.Vec {
	toPoints, _ := w.director.PointsToPixels().Inverse()
	if point := toPoints.Apply(pixel); point.IsFinite() {
		return point
	}
	return geom.Vec{}
}
