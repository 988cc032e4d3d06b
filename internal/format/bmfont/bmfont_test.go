package bmfont_test

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/gocos/gocos/internal/format/bmfont"
)

const (
	textForm = `info face="A Font" size=-16 charset=""
common lineHeight=20 base=15 pages=2 packed=0
page id=0 file="page one.png"
page id=1 file="two.png"
chars count=-1
char id=34 letter=""" x=1 y=2 width=3 height=4 xoffset=-1 yoffset=5 xadvance=6 page=1 chnl=15
char id=4294967295 x=0 y=0 width=0 height=0 xadvance=7.0 letter="="
kerning first=34 second=34 amount=-2
`
	xmlForm = `<?xml version="1.0"?><font><info face="A Font" size="16"/><common lineHeight="20" base="15"/>
<pages><page id="1" file="two.png"/><page id="0" file="page one.png"/></pages><chars>
<char id="34" letter=""" x="1" y="2" width="3" height="4" xoffset="-1" yoffset="5" xadvance="6" page="1" chnl="15"/>
<char id="-1" x="0" y="0" width="0" height="0" xadvance="7"/></chars>
<kernings><kerning first="34" second="34" amount="-2"/></kernings></font>`
	binaryForm = "BMF\x03" +
		"\x01\x15\x00\x00\x00" + "\xf0\xff\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00A Font\x00" +
		"\x02\x0f\x00\x00\x00" + "\x14\x00\x0f\x00\x00\x01\x00\x01\x02\x00\x00\x00\x00\x00\x00" +
		"\x03\x15\x00\x00\x00" + "page one.png\x00two.png\x00" +
		"\x04\x28\x00\x00\x00" + "\x22\x00\x00\x00\x01\x00\x02\x00\x03\x00\x04\x00\xff\xff\x05\x00\x06\x00\x01\x0f" +
		"\xff\xff\xff\xff\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x07\x00\x00\x00" +
		"\x05\x0a\x00\x00\x00" + "\x22\x00\x00\x00\x22\x00\x00\x00\xfe\xff"
)

func TestEveryFormReadsAlike(t *testing.T) {
	want := &bmfont.Font{
		Name: "A Font", Size: 16, LineHeight: 20, Base: 15, Pages: []string{"page one.png", "two.png"},
		Glyphs: []bmfont.Glyph{
			{ID: '"', Area: image.Rect(1, 2, 4, 6), Offset: image.Pt(-1, 5), Advance: 6, Page: 1, Channel: 15},
			{ID: bmfont.StandIn, Advance: 7},
		},
		Kernings: []bmfont.Kerning{{First: '"', Second: '"', Amount: -2}},
	}
	for name, data := range map[string]string{
		"text": textForm, "XML": xmlForm, "binary": binaryForm,
		"from Windows": "\ufeff" + strings.ReplaceAll(textForm, "\n", "\r\n"),
		"with tabs":    strings.ReplaceAll(textForm, " x", "\tx"),
	} {
		if got, err := bmfont.Parse([]byte(data)); !reflect.DeepEqual(got, want) || !bmfont.Is([]byte(data)) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestDamageIsAnError(t *testing.T) {
	for cause, data := range map[string]string{
		"cut short":     binaryForm[:len(binaryForm)-3],
		"version 2":     "BMF\x02",
		"unexpected":    xmlForm[:len(xmlForm)-20],
		"has no height": strings.Split(textForm, " height")[0],
		"no characters": strings.Split(textForm, "char id")[0],
		"on page 7":     strings.Replace(textForm, "page=1", "page=7", 1),
		"page 999":      strings.Replace(textForm, "id=1", "id=999", 1),
		"negative size": strings.Replace(textForm, "width=3", "width=-3", 1),
	} {
		if _, err := bmfont.Parse([]byte(data)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("error = %v, want one that says %q", err, cause)
		}
	}
}

func fuzz(f *testing.F, seed string) {
	f.Add([]byte(seed))
	f.Fuzz(func(t *testing.T, data []byte) {
		font, err := bmfont.Parse(data)
		if err != nil {
			return
		}
		for _, g := range font.Glyphs {
			if font.Size <= 0 || !g.Area.Empty() && font.Pages[g.Page] == "" {
				t.Fatalf("accepted %+v", font)
			}
		}
	})
}

func FuzzText(f *testing.F)   { fuzz(f, textForm) }
func FuzzXML(f *testing.F)    { fuzz(f, xmlForm) }
func FuzzBinary(f *testing.F) { fuzz(f, binaryForm) }
