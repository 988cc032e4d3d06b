package jsonvalue

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Fits reports whether a T has room for all of some JSON.
func Fits[T any](raw json.RawMessage) bool {
	decoder := newDecoder(raw)
	decoder.DisallowUnknownFields()
	return decoder.Decode(new(T)) == nil
}

// DecodeOver is [json.Unmarshal], with four differences. A field that is tagged to be left out when zero
// is zero if it is left out. An error changes nothing. A map or
// slice is replaced, and not merged with what *into holds. A whole number in an interface
// stays a [json.Number] if a float64 would change it.
func DecodeOver[T any](raw json.RawMessage, into *T) error {
	saved := new(T)
	if err := newDecoder(raw).Decode(saved); err != nil {
		return err
	}
	target := reflect.ValueOf(into).Elem()
	if target.IsZero() {
		*into = *saved
	} else {
		dropDefaults(target, reflect.ValueOf(saved).Elem())
		if err := newDecoder(raw).Decode(into); err != nil {
			return err
		}
	}
	restoreFloats(target)
	return nil
}

func newDecoder(raw json.RawMessage) *json.Decoder {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	return decoder
}

// dropDefaults empties each map and slice in v for which saved has one, and each field that
// was left out for being zero.
func dropDefaults(v, saved reflect.Value) {
	switch v.Kind() {
	case reflect.Map, reflect.Slice:
		if !saved.IsNil() && v.CanSet() {
			v.SetZero()
		}
	case reflect.Pointer:
		if !v.IsNil() && !saved.IsNil() {
			dropDefaults(v.Elem(), saved.Elem())
		}
	case reflect.Array:
		for i := range v.Len() {
			dropDefaults(v.Index(i), saved.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if omitsZero(v.Type().Field(i)) && saved.Field(i).IsZero() && v.Field(i).CanSet() {
				v.Field(i).SetZero()
			}
			dropDefaults(v.Field(i), saved.Field(i))
		}
	}
}

func omitsZero(field reflect.StructField) bool {
	options := strings.Split(field.Tag.Get("json"), ",")[1:]
	return slices.Contains(options, "omitempty") || slices.Contains(options, "omitzero")
}

// restoreFloats turns the numbers in the interfaces of v into float64, where that is exact.
func restoreFloats(v reflect.Value) {
	switch v.Kind() {
	case reflect.Interface:
		if number, ok := reflect.TypeAssert[json.Number](v); ok && v.NumMethod() == 0 && v.CanSet() {
			v.Set(reflect.ValueOf(floatIfExact(number)))
		} else {
			restoreFloats(v.Elem())
		}
	case reflect.Pointer:
		restoreFloats(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if isSaved(v.Type().Field(i)) {
				restoreFloats(v.Field(i))
			}
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && mayHoldMore(v.Type().Elem()); i++ {
			restoreFloats(v.Index(i))
		}
	case reflect.Map:
		if !mayHoldMore(v.Type().Elem()) {
			return
		}
		item := reflect.New(v.Type().Elem()).Elem() // A map's own items cannot be changed in place.
		for entry := v.MapRange(); entry.Next(); {
			item.Set(entry.Value())
			restoreFloats(item)
			v.SetMapIndex(entry.Key(), item)
		}
	}
}

func floatIfExact(number json.Number) any {
	float, err := number.Float64()
	whole := !strings.ContainsAny(string(number), ".eE")
	if err != nil || (whole && strconv.FormatFloat(float, 'f', -1, 64) != string(number)) {
		return number
	}
	return float
}
