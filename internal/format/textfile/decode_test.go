package textfile_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/gocos/gocos/internal/format/textfile"
)

func encode(tb testing.TB, e encoding.Encoding, text string) []byte {
	data, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

var unicodes = []encoding.Encoding{
	unicode.UTF8, unicode.UTF8BOM,
	unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	check := func(e encoding.Encoding, want string) {
		for _, saved := range []string{want, strings.ReplaceAll(want, "\n", "\r\n") + "\x1a", strings.ReplaceAll(want, "\n", "\r") + "\x00"} {
			if got, err := textfile.Decode(encode(t, e, saved)); string(got) != want || err != nil {
				t.Errorf("%v: Decode(%q) = %q, %v", e, saved, got, err)
			}
		}
	}
	for _, e := range unicodes {
		check(e, "<?xml encoding='Shift_JIS'?>\nhéros 英雄 🦸\n")
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for want, data := range map[string][]byte{
		"line 1 is not valid UTF-8; save the file as UTF-8": encode(t, japanese.ShiftJIS, `<?xml encoding="Shift_JIS"?>英雄`),
		"line 2 is not valid UTF-8":                         encode(t, charmap.Windows1251, "a\r\nгерой"),
		"binary data":                                       []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"),
		"save it as UTF-8":                                  []byte("a\x00b\x00"),
	} {
		if _, err := textfile.Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %q", err, want)
		}
	}
	var into struct{ A int }
	if err := textfile.UnmarshalJSON([]byte("{\n\"a\": 1,\n}"), &into); err == nil || !strings.Contains(err.Error(), "line 3") {
		t.Errorf("error = %v, want one with line 3", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, e := range unicodes {
		f.Add(encode(f, e, "a\r\né"))
	}
	f.Add([]byte("<?xml encoding='koi8-r'?>\xe9"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := textfile.Decode(data); err == nil && (!utf8.Valid(text) || bytes.ContainsAny(text, "\r\x00")) {
			t.Errorf("Decode = %q, which is not clean UTF-8", text)
		}
	})
}
