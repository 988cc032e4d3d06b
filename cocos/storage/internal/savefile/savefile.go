// Package savefile reads and writes the text of a save: JSON with a version and a checksum.
package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gocos/gocos/internal/format/textfile"
)

const (
	// Format is the version of the layout that this package writes, and the newest it reads.
	Format = 1
	// MaxSize is the most bytes that a save may have.
	MaxSize = 64 << 20
)

// ErrNewer says that a later release of the engine or the game wrote the save.
var ErrNewer = errors.New("the save is from a newer version of the game")

// Save is the content of a file.
type Save struct {
	// Version is that of the game's own data.
	Version int
	// Values holds JSON that [CheckValue] accepts.
	Values map[string]json.RawMessage
}

// CheckValue returns an error for a key or value that would not be read back as it is.
func CheckValue(key string, value json.RawMessage) error {
	switch {
	case !utf8.ValidString(key):
		return errors.New("the key is not UTF-8; use plain text")
	case len(key)+len(value) > MaxSize:
		return tooLarge(len(key) + len(value))
	case !utf8.Valid(value):
		return errors.New("the value's JSON is not UTF-8; keep binary data in a []byte")
	case !json.Valid(slices.Concat([]byte("[["), value, []byte("]]"))): // as deep as in a file
		return errors.New("the value is nested too deeply; flatten it")
	}
	return nil
}

func tooLarge(size int) error {
	return fmt.Errorf("%d bytes is more than the %d MiB that a save may have; save less", size, MaxSize>>20)
}

// Cache remembers the work that [Encode] did on each value, so that a small change to a large
// save does not stall a browser. The zero value is empty.
type Cache struct {
	spelled map[string]spelling
}

// spelling is a value, and what the checksum takes of it.
type spelling struct{ raw, canonical []byte }

// Encode returns the text of a save, with a line for each key, in order.
func Encode(save Save, cache *Cache) ([]byte, error) {
	sum, err := checksum(save, cache)
	if err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "{\n\t\"format\": %d,\n\t\"version\": %d,\n\t\"checksum\": %q,\n\t\"values\": {", Format, save.Version, sum)
	for i, key := range slices.Sorted(maps.Keys(save.Values)) {
		if i > 0 {
			text = append(text, ',')
		}
		quoted, _ := json.Marshal(key) // a string cannot fail
		text = fmt.Appendf(text, "\n\t\t%s: %s", quoted, save.Values[key])
	}
	text = append(text, "\n\t}\n}\n"...)
	if len(text) > MaxSize {
		return nil, tooLarge(len(text))
	}
	return text, nil
}

// Decode reads a save for a game whose data has the given version. An error that is not
// [ErrNewer] means that the save is damaged.
func Decode(data []byte, version int) (Save, error) {
	if len(data) > MaxSize {
		return Save{}, tooLarge(len(data))
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return Save{}, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return Save{}, errors.New("it is empty")
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		return Save{}, explain(text, err)
	}

	// The versions come first: nothing else can be asked of a newer save.
	var save Save
	var format float64
	switch {
	case json.Unmarshal(fields["format"], &format) != nil || format < 1:
		return Save{}, errors.New(`it has no "format" number of 1 or more`)
	case format > Format:
		return Save{}, fmt.Errorf("%w (its format is %v, and this one reads %d); update the game", ErrNewer, format, Format)
	case json.Unmarshal(fields["version"], &save.Version) != nil || save.Version < 0:
		return Save{}, errors.New(`it has no whole "version" number of 0 or more`)
	case save.Version > version:
		return Save{}, fmt.Errorf("%w (its data is version %d, and this one reads %d); update the game", ErrNewer, save.Version, version)
	case json.Unmarshal(fields["values"], &save.Values) != nil || save.Values == nil:
		return Save{}, errors.New(`it has no "values" object`)
	}
	if err := verify(save, fields); err != nil {
		return Save{}, err
	}
	for key, value := range save.Values {
		var compact bytes.Buffer
		_ = json.Compact(&compact, value) // it has just been parsed
		save.Values[key] = compact.Bytes()
	}
	return save, nil
}

func explain(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:max(syntax.Offset-1, 0)], []byte("\n"))
		return fmt.Errorf("line %d: %w", line, err)
	}
	return errors.New("it is not a JSON object")
}

// verify lets the checksum be left out, which is how a save is edited on purpose.
func verify(save Save, fields map[string]json.RawMessage) error {
	stated, present := fields["checksum"]
	if !present {
		return nil
	}
	sum, err := checksum(save, new(Cache))
	if err != nil {
		return err
	}
	var want string
	if json.Unmarshal(stated, &want) != nil || !strings.EqualFold(want, sum) {
		return errors.New(`its values do not match its checksum; to edit a save, delete its "checksum" line`)
	}
	return nil
}

// checksum covers what a save means, not how it is spaced, ordered or spelled.
func checksum(save Save, cache *Cache) (string, error) {
	sum := crc32.NewIEEE()
	fmt.Fprintf(sum, "%d {", save.Version)
	spelled := make(map[string]spelling, len(save.Values))
	for _, key := range slices.Sorted(maps.Keys(save.Values)) {
		s := cache.spelled[key]
		if raw := save.Values[key]; s.raw == nil || !bytes.Equal(s.raw, raw) {
			decoder := json.NewDecoder(bytes.NewReader(raw))
			decoder.UseNumber()
			var value any
			if err := decoder.Decode(&value); err != nil {
				return "", fmt.Errorf("key %q: %w", key, err)
			}
			s = spelling{raw, appendCanonical(appendCanonical(nil, key), value)}
		}
		spelled[key] = s
		sum.Write(s.canonical)
	}
	cache.spelled = spelled
	fmt.Fprint(sum, "}")
	return fmt.Sprintf("%08x", sum.Sum32()), nil
}

// appendCanonical spells a value by rules of its own, since the checksums of old saves
// must outlive any change in how package json escapes text.
func appendCanonical(out []byte, value any) []byte {
	switch v := value.(type) {
	case map[string]any:
		out = append(out, '{')
		for _, key := range slices.Sorted(maps.Keys(v)) {
			out = appendCanonical(appendCanonical(out, key), v[key])
		}
		return append(out, '}')
	case []any:
		out = append(out, '[')
		for _, item := range v {
			out = appendCanonical(out, item)
		}
		return append(out, ']')
	case string:
		return fmt.Appendf(out, "%d:%s", len(v), v)
	case json.Number:
		// Tools respell fractions. A whole number may be too long for a float64.
		if strings.ContainsAny(string(v), ".eE") {
			number, _ := v.Float64() // out of range, it is an infinity
			return fmt.Appendf(out, "f%016x;", math.Float64bits(number))
		}
	case nil:
		return append(out, "null;"...)
	}
	return fmt.Appendf(out, "%v;", value) // a whole number as written, true or false
}
