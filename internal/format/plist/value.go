// Package plist reads XML and binary property lists, as Cocos tools write them for
// sheets, animations and particles.
//
// It is not howett.net/plist because that loses the order of keys, and a small file
// can make it overflow the stack or fill the memory, which no recover survives.
package plist

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gocos/gocos/internal/format/textfile"
)

// The limits of a file. A part of a binary list counts each time it is used.
const (
	MaxDepth  = 64
	MaxValues = 1 << 21
	MaxBytes  = 256 << 20 // of strings and data
)

var errTooLarge = fmt.Errorf("the property list is past the limit of %d levels, %d values or %d bytes; split it", MaxDepth, MaxValues, MaxBytes)

// Type is the type of a [Value].
type Type uint8

// The types. Integers and reals are both numbers, and a date is a string or a number.
const (
	Missing Type = iota
	Dict
	Array
	String
	Number
	Bool
	Data
)

// Value is a part of a property list. The zero Value is a missing one.
type Value struct {
	Type   Type
	Text   string   // of a String, or the bytes of Data
	Number float64  // of a Number; 0 or 1 for a Bool
	Items  []Value  // of an Array or a Dict, in the file's order
	Keys   []string // of a Dict, one for each item
}

// Parse reads a property list of either form.
func Parse(data []byte) (Value, error) {
	if IsBinary(data) {
		return parseBinary(data)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return Value{}, err
	}
	return parseXML(text)
}

// IsBinary reports whether data starts as a binary property list does.
func IsBinary(data []byte) bool { return bytes.HasPrefix(data, []byte("bplist0")) }

// Get returns the last item of a dictionary with that key, or a missing value.
func (v Value) Get(key string) Value {
	for i, other := range slices.Backward(v.Keys) {
		if other == key {
			return v.Items[i]
		}
	}
	return Value{}
}

// Float returns a finite number, be it written as a number, a string or a boolean.
func (v Value) Float() (n float64, ok bool) {
	switch v.Type {
	case Number, Bool:
		n, ok = v.Number, true
	case String:
		var err error
		n, err = strconv.ParseFloat(strings.TrimSpace(v.Text), 64)
		ok = err == nil
	}
	if !ok || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, false
	}
	return n, true
}

// True reports whether v is true, "true", "yes" or a number other than zero.
func (v Value) True() bool {
	n, _ := v.Float()
	text := strings.TrimSpace(v.Text)
	return n != 0 || strings.EqualFold(text, "true") || strings.EqualFold(text, "yes")
}

// String returns a simple value as text, and any other as "".
func (v Value) String() string {
	switch v.Type {
	case Number:
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	case Bool:
		return strconv.FormatBool(v.Number != 0)
	}
	return v.Text
}

// budget is what a parse has used of the limits.
type budget struct{ values, bytes int }

func (b *budget) spend(depth, bytes int) error {
	b.values++
	b.bytes += bytes
	if depth > MaxDepth || b.values > MaxValues || b.bytes > MaxBytes {
		return errTooLarge
	}
	return nil
}
