package tilemap_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"maps"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/klauspost/compress/zstd"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func packed(compression string, cells ...uint32) string {
	var data bytes.Buffer
	var w io.Writer = &data
	switch compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	err := binary.Write(w, binary.LittleEndian, cells)
	if closer, ok := w.(io.Closer); ok {
		err = errors.Join(err, closer.Close())
	}
	if err != nil {
		panic(err)
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

func packedLayer(compression string, cells ...uint32) string {
	return fmt.Sprintf("<layer name=\"l\"><data encoding=\"base64\" compression=%q>\n  %s\n</data></layer>", compression, packed(compression, cells...))
}

func tmj(layer string) string {
	return `{"type":"map","width":3,"height":1,"tilewidth":16,"tileheight":16,
"tilesets":[{"firstgid":1,"image":"sheet.png","tilewidth":16,"tileheight":16}],
"layers":[{"type":"tilelayer","name":"l",` + layer + `}]}`
}

const row, flipped = `width="3" height="1"`, 1<<31 | 9

// encodings are all one map.
func encodings() []string {
	all := []string{
		tmx(row, "", csvLayer("l", "\n1,0,\n2147483657\n")),
		tmx(row, "", csvLayer("l", "1, 0, -2147483639,")),
		tmx(row, "", `<layer name="l"><data><tile gid="1"/><tile/><tile gid="2147483657"/></data></layer>`),
		strings.Replace(tmx(row, "", csvLayer("l", "1,0,2147483657")), `<image source="sheet.png"/>`,
			`<image format="png"><data encoding="base64">`+base64.StdEncoding.EncodeToString([]byte(sheet))+`</data></image>`, 1),
		tmj(`"data":[1, 0, 2147483657]`),
		tmj(`"data":[1.0, 0.0, 2147483657.0]`),
		tmj(`"chunks":[{"x":0,"y":0,"width":1,"height":1,"data":[1]},{"x":2,"y":0,"width":1,"height":1,"data":[2147483657]}]`),
	}
	for _, c := range []string{"", "gzip", "zlib", "zstd"} {
		all = append(all, tmx(row, "", packedLayer(c, 1, 0, flipped)),
			tmj(fmt.Sprintf(`"encoding":"base64","compression":%q,"data":%q`, c, packed(c, 1, 0, flipped))))
	}
	return all
}

func TestEveryEncodingLoadsHoweverItWasSaved(t *testing.T) {
	for _, clean := range encodings() {
		wide, _ := binary.Append([]byte{0xff, 0xfe}, binary.LittleEndian, utf16.Encode([]rune(clean)))
		for name, text := range map[string]string{
			"clean": clean, "mark": "\uFEFF" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": string(wide),
		} {
			got := maps.Collect(parse(t, text).TileLayer("l").Tiles())
			want(t, name+" "+clean, fmt.Sprint(got), "map[{0 0}:1 {2 0}:2147483657]")
		}
	}
}

func TestWindowsPathsLoadLikeCleanOnes(t *testing.T) {
	for _, source := range []string{`..\sets\a.tsx`, `.\..\sets\a.tsx`, `C:\Users\Ann\game\sets\a.tsx`, `D:/game/sets/a.tsx`, `/home/ann/sets/a.tsx`} {
		m := load(t, tiledtest.Files(
			"maps/m.tmx", fmt.Sprintf(`<map %s tilewidth="16" tileheight="16"><tileset firstgid="1" source="%s"/></map>`, row, source),
			"sets/a.tsx", "\uFEFF<tileset name=\"a\" tilewidth=\"16\"\r\ntileheight=\"16\"><image source=\"..\\art\\sheet.png\"/></tileset>",
			"art/sheet.png", sheet), "maps/m.tmx")
		want(t, source, m.FindTile("a", 8), 9)
	}
}

func TestBadInputNamesTheFileAndThePlace(t *testing.T) {
	object := func(attributes string) string {
		return tmx(row, "", `<objectgroup name="things"><object id="3" `+attributes+`/></objectgroup>`)
	}
	for text, words := range map[string][]string{
		``:                    {"empty"},
		`<map width="1"`:      {"XML syntax error"},
		"{\n\"layers\":[}":    {"line 2"},
		`<tileset name="a"/>`: {"not a Tiled map", "tileset"},
		`<map width="1" height="1" tilewidth="8" tileheight="8"><tileset source="gone.tsx"/></map>`: {`tileset "gone.tsx"`},
		strings.Replace(tmx(row, "", ""), "sheet.png", "gone.png", 1):                               {`tileset "sheet"`, "gone.png"},
		strings.Replace(tmx(row, "", ""), "sheet.png", "../out.png", 1):                             {"outside the assets"},
		`<map width="1" height="1" tilewidth="0" tileheight="8"/>`:                                  {"tilewidth", "from 1"},

		tmx(`orientation="round" `+row, "", ""):                             {`"round"`, "isometric"},
		tmx(`width="2000000000" height="1"`, "", ""):                        {"width", "65536"},
		tmx(`width="60000" height="60000"`, "", csvLayer("l", "1")):         {`layer "l"`, "60000×60000", "limit"},
		tmx(row, "", `<layer name="l" width="-1"><data>1</data></layer>`):   {`layer "l"`, "width"},
		tmx(row, "", `<group name="g">`+csvLayer("l", "1,10,1")+`</group>`): {`layer "g": layer "l"`, "cell (1, 0)", "tile id 10 is out of range"},
		tmx(row, "", csvLayer("l", "1,1")):                                  {`layer "l"`, "2 cells", "3×1"},
		tmx(row, "", csvLayer("l", "1,1,1,1")):                              {`layer "l"`, "more than the 3 cells"},
		tmx(row, "", csvLayer("l", "1,x,1")):                                {`layer "l"`, `"x"`},
		tmx(row, "", csvLayer("l", "1,4294967297,1")):                       {`layer "l"`, "4294967297"},
		tmj(`"data":[1,1.5,1]`):                                             {`layer "l"`, "1.5"},
		tmx(row, "", packedLayer("zstd", make([]uint32, 1<<20)...)):         {`layer "l"`, "more than the 3 cells"},
		tmj(`"encoding":"base64","compression":"zlib","data":"AAAA"`):       {`layer "l"`, "zlib data is damaged"},
		tmj(`"encoding":"base64","data":"AQAAAAE="`):                        {`layer "l"`, "wrong length"},
		tmj(`"encoding":"base64","compression":"lzma","data":""`):           {`layer "l"`, "lzma"},
		tmj(`"chunks":[{"x":99999999,"width":1,"height":1,"data":[1]}]`):    {`layer "l"`, "chunk at (99999999"},

		object(`gid="77"`):           {`layer "things"`, "object 3", "tile id 77"},
		object(`x="NaN"`):            {`layer "things"`, "object 3", "NaN"},
		object(`template="gone.tx"`): {`layer "things"`, `template "gone.tx"`},
		object(`template="a.tx"`):    {`layer "things"`, `template "a.tx": template "b.tx": template "a.tx"`, "includes itself"},

		tmx(row, `<tile id="1"><animation><frame tileid="99"/></animation></tile>`, ""):       {`tileset "sheet"`, "tile 1", "99"},
		tmx(row, "", `<properties><property name="p" type="int" value="many"/></properties>`): {`property "p"`, "many"},
		tmx(row, "", strings.Repeat("<group>", 1000)):                                         {"limit"},
		`{"layers":` + strings.Repeat("[", 1000) + strings.Repeat("]", 1000) + `}`:            {"limit"},
	} {
		_, err := tiledtest.Load(filesWith(text, circle...), tilemap.Kind, "map.tmx")
		for _, word := range append(words, "map.tmx") {
			if err == nil || !strings.Contains(err.Error(), word) {
				t.Errorf("%.200s\nerror = %v, want one that says %s", text, err, word)
			}
		}
	}
	_, err := tiledtest.Load(filesWith(object(`template="gone.tx"`)), tilemap.Kind, "map.tmx")
	want(t, "a missing file is fs.ErrNotExist", errors.Is(err, fs.ErrNotExist), true)
}

var circle = []string{"a.tx", `<template><object template="b.tx"/></template>`, "b.tx", `{"object":{"template":"a.tx"}}`}

// FuzzLoad also uses whatever loads, as a game would. The second file is there to be a
// tileset or a template.
func FuzzLoad(f *testing.F) {
	const tileset = `<tileset name="a" tilewidth="16" tileheight="16"><grid orientation="isometric" width="8" height="4"/><image source="sheet.png"/>` + blinking + `
		<tile id="1"><objectgroup><object width="4" height="4"><ellipse/></object><object><polygon points="0,0 5,0 0,5"/></object></objectgroup></tile></tileset>`
	for _, text := range encodings() {
		f.Add(text, "")
	}
	for seed := range uint64(8) {
		f.Add(strings.NewReplacer("tall", "sheet", "wide", "sheet").Replace(string(tiledtest.Random(seed, false)["map.tmx"].Data)), "")
	}
	f.Add(`<map `+row+` tilewidth="8" tileheight="8"><tileset source="other"/>`+csvLayer("l", "1,2,2")+`</map>`, tileset)
	f.Add(tmx(row, "", `<objectgroup><object template="other"><properties><property name="a" type="class"/></properties></object></objectgroup>`), `<template>`+tileset+`<object gid="2"/></template>`)
	f.Add(`{"tilewidth":8,"tileheight":8,"infinite":true,"properties":{"a":{"b":[1]}},"layers":[{"type":"objectgroup","objects":[{"template":"other"},{"text":{"text":"a"}}]}]}`, `{"object":{"polygon":[{"x":1,"y":2}]}}`)
	f.Fuzz(func(t *testing.T, text, other string) {
		data, err := tiledtest.Load(filesWith(text, "other", other), tilemap.Kind, "map.tmx")
		if err != nil {
			if strings.Contains(err.Error(), "runtime error") { // the loader turns a panic into an error
				t.Fatal(err)
			}
			return
		}
		m := tilemap.New(data)
		for l := range m.Layers() {
			switch l := l.Self().(type) {
			case *tilemap.TileLayer:
				wantUsable(t, append(l.Shapes(), l.CellShapes(nil)...))
			case *tilemap.ObjectLayer:
				wantUsable(t, l.Shapes())
			}
		}
		m.CellAt(m.Bounds().Center())
		var canvas render.Canvas
		canvas.SetTarget(render.Target{Clip: image.Rect(0, 0, 64, 64)})
		new(node.Painter).Paint(&canvas, m, render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)})
	})
}
