// Package jsonvalue turns a game's values into JSON and back, without the silent losses that
// package json allows.
package jsonvalue

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"
)

// Encode is [json.Marshal] that refuses a value with a part that would be saved as nothing.
// It takes a pointer so that methods of the pointer, as big.Int has, are used.
func Encode[T any](value *T) (json.RawMessage, error) {
	raw, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	// Marshal has refused any cycle, so the walk ends.
	return raw, checkSaved(reflect.ValueOf(value).Elem())
}

func checkSaved(v reflect.Value) error {
	if !v.IsValid() || !mayHoldMore(v.Type()) || encodesItself(v) {
		return nil
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return checkSaved(v.Elem())
	case reflect.Struct:
		if onlyHidden(v.Type()) {
			return fmt.Errorf(`%v has no exported fields, so nothing of it would be saved; start their names with capitals, or leave it out with the tag json:"-"`, v.Type())
		}
		return checkFields(v)
	}
	if !mayHoldMore(v.Type().Elem()) {
		return nil
	}
	for _, item := range v.Seq2() {
		if err := checkSaved(item); err != nil {
			return err
		}
	}
	return nil
}

func checkFields(v reflect.Value) error {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		var err error
		switch inner := reflect.Indirect(v.Field(i)); {
		case !isSaved(field):
		case field.Anonymous && inner.Kind() == reflect.Struct:
			// Its fields count as the outer struct's own, so they need not be exported.
			err = checkFields(inner)
		default:
			err = checkSaved(v.Field(i))
		}
		if err != nil {
			return fmt.Errorf("in %s: %w", field.Name, err)
		}
	}
	return nil
}

// mayHoldMore reports whether a type is more than a number, a string or a boolean.
func mayHoldMore(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Struct, reflect.Slice, reflect.Array, reflect.Map:
		return true
	}
	return false
}

func isSaved(field reflect.StructField) bool {
	t := field.Type
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	embeddedStruct := field.Anonymous && t.Kind() == reflect.Struct
	return (field.IsExported() || embeddedStruct) && field.Tag.Get("json") != "-"
}

func encodesItself(v reflect.Value) bool {
	t := v.Type()
	if v.CanAddr() && t.Kind() != reflect.Pointer {
		t = reflect.PointerTo(t)
	}
	return t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

// onlyHidden reports whether a struct holds data, and exports none of it. A lock is no data.
func onlyHidden(t reflect.Type) bool {
	if t.Size() == 0 || t == reflect.TypeFor[sync.Mutex]() || t == reflect.TypeFor[sync.RWMutex]() {
		return false
	}
	for _, field := range reflect.VisibleFields(t) {
		promotesFields := field.Anonymous && field.Type.Kind() == reflect.Struct
		if field.IsExported() && !promotesFields {
			return false
		}
	}
	return true
}
