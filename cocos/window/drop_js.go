package window

import (
	"errors"
	"syscall/js"

	"github.com/gocos/gocos/cocos/geom"
)

// takeDrop reads a drop itself, as Ebitengine loses its position and waits for ever on a file that
// cannot be read. It must listen on the document, where the page's loader stops some drops.
func (s *system) takeDrop(event js.Value) {
	w, data := s.window, event.Get("dataTransfer")
	if !event.Get("target").Equal(s.canvas) || !data.Truthy() {
		return
	}
	// The items are gone once the event is over.
	var dropped []js.Value
	for items, i := data.Get("items"), 0; i < items.Length(); i++ {
		entry, file := items.Index(i).Call("webkitGetAsEntry"), items.Index(i).Call("getAsFile")
		switch {
		case entry.Truthy() && entry.Get("isDirectory").Truthy():
			dropped = append(dropped, entry)
		case file.Truthy():
			dropped = append(dropped, file)
		}
	}
	if w.onDrop.Len() > 0 {
		go w.readDrop(w.pointAt(s.pixelOf(event)), func(yield func(droppedFile) bool) { walk("", dropped, yield) })
	}
}

func (s *system) pixelOf(event js.Value) geom.Vec {
	box := s.canvas.Call("getBoundingClientRect")
	along := func(client, edge, length string) float64 {
		return (event.Get(client).Float() - box.Get(edge).Float()) / box.Get(length).Float() * s.canvas.Get(length).Float()
	}
	return geom.V(along("clientX", "left", "width"), along("clientY", "top", "height"))
}

// walk yields the files among some File and FileSystemEntry objects, and reports whether to go on.
func walk(folder string, all []js.Value, yield func(droppedFile) bool) (more bool) {
	for _, one := range all {
		name := folder + one.Get("name").String()
		read := func(limit int) ([]byte, error) { return readBlob(one, limit) }
		if one.Get("isDirectory").Truthy() {
			inside, err := list(one)
			if !walk(name+"/", inside, yield) {
				return false
			}
			if err == nil {
				continue
			}
			read = func(int) ([]byte, error) { return nil, err }
		}
		if !yield(droppedFile{name: name, read: read}) {
			return false
		}
	}
	return true
}

// list returns a folder's entries, which come in batches until an empty one.
func list(folder js.Value) (entries []js.Value, err error) {
	reader := folder.Call("createReader")
	for {
		batch, err := await(reader, "readEntries")
		if err != nil || batch.Length() == 0 {
			return entries, err
		}
		for i := range batch.Length() {
			entries = append(entries, batch.Index(i))
		}
	}
}

func readBlob(file js.Value, limit int) (data []byte, err error) {
	if file.Get("isFile").Truthy() {
		file, err = await(file, "file")
		if err != nil {
			return nil, err
		}
	}
	if file.Get("size").Float() > float64(limit) {
		return nil, errTooLarge
	}
	buffer, err := await(file.Call("arrayBuffer"), "then")
	if err != nil {
		return nil, err
	}
	bytes := js.Global().Get("Uint8Array").New(buffer)
	data = make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data, nil
}

// await calls a method that takes a callback for its result and one for its error, and waits for either.
func await(object js.Value, method string) (result js.Value, err error) {
	done := make(chan struct{})
	succeed := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(done)
		return nil
	})
	defer succeed.Release()
	fail := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(done)
		return nil
	})
	defer fail.Release()
	object.Call(method, succeed, fail)
	<-done
	return result, err
}
