package plist_test

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"

	other "howett.net/plist"

	"github.com/gocos/gocos/internal/format/plist"
)

var sample = map[string]any{
	"text": "héros <英雄> 🦸", "long": strings.Repeat("x", 300), "data": []byte{0, 1, 2, 255},
	"numbers": []any{0.0, -3.0, 0.25, 70000.0}, "yes": true, "no": false,
	"nested": map[string]any{"empty": []any{}},
}

func written(tb testing.TB, value any, format int) []byte {
	data, err := other.MarshalIndent(value, format, "\t")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func plain(v plist.Value) any {
	switch v.Type {
	case plist.Dict:
		dict := map[string]any{}
		for _, key := range v.Keys {
			dict[key] = plain(v.Get(key))
		}
		return dict
	case plist.Array:
		list := []any{}
		for _, item := range v.Items {
			list = append(list, plain(item))
		}
		return list
	case plist.Number:
		return v.Number
	case plist.Bool:
		return v.True()
	case plist.Data:
		return []byte(v.Text)
	}
	return v.Text
}

func TestReadsWhatAnotherLibraryWrites(t *testing.T) {
	for _, format := range []int{other.XMLFormat, other.BinaryFormat} {
		data := written(t, sample, format)
		if got, err := plist.Parse(data); err != nil || !reflect.DeepEqual(plain(got), sample) {
			t.Errorf("%s: got %v, %v", other.FormatNames[format], plain(got), err)
		}
		for n := range len(data) - 1 {
			if _, err := plist.Parse(data[:n]); err == nil {
				t.Errorf("%s: no error for the first %d bytes", other.FormatNames[format], n)
			}
		}
		got, err := plist.Parse(written(t, []any{-3, 300, uint64(1) << 63, float32(0.5)}, format))
		if want := []any{-3.0, 300.0, float64(1 << 63), 0.5}; err != nil || !reflect.DeepEqual(plain(got), want) {
			t.Errorf("%s: got %v, %v, want %v", other.FormatNames[format], plain(got), err, want)
		}
	}
}

func TestErrorsGiveTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"<dict>\n<key>a</key></dict>":                                   `line 2: the key "a" has no value`,
		"<dict>\n\n<true/></dict>":                                      "line 3: <true> has no <key>",
		"<plist>\n<real>1,5</real></plist>":                             `line 2: "1,5" is not a number`,
		"<plist><array>\n<flot/></array>":                               "line 2: <flot>",
		"<plist><data>\n!!</data></plist>":                              "line 2: <data> is not base64",
		strings.Repeat("<array>", 1_000_000):                            "past the limit",
		string(binaryOf([]byte{0xA1, 0})):                               "past the limit", // an array that holds itself
		string(binaryOf(doubling(40)...)):                               "past the limit",
		string(binaryOf([]byte{0xAF, 0x13, 0x80, 0, 0, 0, 0, 0, 0, 0})): "corrupt",
	} {
		if _, err := plist.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: error = %v, want one with %q", text, err, want)
		}
	}
}

// doubling returns arrays that each hold the next one twice.
func doubling(levels byte) (objects [][]byte) {
	for i := range levels {
		objects = append(objects, []byte{0xA2, i + 1, i + 1})
	}
	return append(objects, []byte{0x09})
}

func binaryOf(objects ...[]byte) []byte {
	data, table := []byte("bplist00"), []byte{}
	for _, object := range objects {
		table, data = append(table, byte(len(data))), append(data, object...)
	}
	trailer := make([]byte, 32)
	trailer[6], trailer[7], trailer[15] = 1, 1, byte(len(objects))
	binary.BigEndian.PutUint64(trailer[24:], uint64(len(data)))
	return append(append(data, table...), trailer...)
}

func FuzzParse(f *testing.F) {
	f.Add(written(f, sample, other.XMLFormat))
	f.Add(written(f, sample, other.BinaryFormat))
	f.Add(binaryOf(doubling(3)...))
	var check func(*testing.T, plist.Value)
	check = func(t *testing.T, v plist.Value) {
		if v.Type == plist.Dict && len(v.Keys) != len(v.Items) {
			t.Errorf("a dictionary has %d keys and %d items", len(v.Keys), len(v.Items))
		}
		for _, item := range v.Items {
			check(t, item)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if v, err := plist.Parse(data); err == nil {
			check(t, v)
		}
	})
}
