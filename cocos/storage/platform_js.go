package storage

import (
	"fmt"
	"syscall/js"
)

func platformBackend(id string) Backend { return localStorage{prefix: id + "/"} }

// localStorage keeps each file as one item, which a browser replaces whole or not at all.
type localStorage struct{ prefix string }

func (localStorage) String() string { return "the browser's local storage" }

func (l localStorage) Read(name string) ([]byte, error) {
	item, err := callLocalStorage("getItem", l.prefix+name)
	switch {
	case err != nil:
		return nil, err
	case item.Type() != js.TypeString:
		return nil, notFound(name)
	}
	return []byte(item.String()), nil
}

func (l localStorage) Write(name string, data []byte) error {
	_, err := callLocalStorage("setItem", l.prefix+name, string(data))
	return err
}

func callLocalStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("it is full or blocked (%v); free some space, or allow this site to store data", thrown)
		}
	}()
	// In a sandboxed frame even the property throws. Go can recover from that in a Call,
	// but not in a Get.
	reflect := js.Global().Get("Reflect")
	store := reflect.Call("get", js.Global(), "localStorage")
	return reflect.Call("apply", reflect.Call("get", store, method), store, args), nil
}
