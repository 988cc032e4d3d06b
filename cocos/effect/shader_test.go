package effect_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/shape"
)

const (
	header = "//kage:unit pixels\npackage main\n"
	plain  = "var Tint vec4\nfunc Fragment() vec4 {\n\treturn Tint\n}\n"
)

func ExampleFlash() {
	enemy := shape.NewCircle(20, shape.Style{Fill: color.Black})
	flash := effect.Flash(color.White)
	node.AddEffect(enemy, flash)

	// On a hit:
	flash.Set(effect.Amount, 1)
	enemy.RunAction(flash.To(0.2, effect.Amount, 0))
	fmt.Println(flash.Value(effect.Amount))
	// Output: 1
}

func ExampleCompile() {
	_, err := effect.Compile([]byte(`//kage:unit pixels
package main

func Fragment(_ vec4, src vec2) vec4 {
	return imageSrc0At(src) * Glow
}`))
	fmt.Println(err)
	// Output: effect: compile a shader: line 5, column 28: unexpected identifier: Glow, in "return imageSrc0At(src) * Glow"
}

func TestBadShaderNamesItsFileAndLine(t *testing.T) {
	for source, want := range map[string]string{
		header + "func Fragment() vec4 {\n\treturn vec4(1\n}":      "line 4,",
		header + "func Fragment() vec4 {\n\n\treturn vec3(1)\n}":   "line 5,",
		header + "func Fragment() vec4 {\r\n\r\n\treturn vec4(1)":  "line 5,",
		header + "var Lights [1000000]vec4\n" + plain:              "line 3,",
		header + "\nvar lower float\n" + plain:                     "line 4,",
		header + "var Tint vec4\n":                                 "Fragment",
		"package main\n" + plain:                                   "//kage:unit pixels",
		"":                                                         "line 1,",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":                      "binary",
		header + plain + strings.Repeat("// and so on\n", 100_000): "limit",
	} {
		loader := asset.NewLoader(asset.Options{FS: fstest.MapFS{"fx/wave.kage": {Data: []byte(source)}}})
		_, err := effect.LoadShader(loader, "fx/wave.kage")
		if err == nil || !strings.Contains(err.Error(), "fx/wave.kage") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70q: got %v, want the file and %q", source, err, want)
		}
		loader.Close()
	}
}

func TestShaderCompilesAsEditorsSaveIt(t *testing.T) {
	source := header + plain
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + source)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{"\uFEFF" + source, strings.ReplaceAll(source, "\n", "\r\n"), string(wide)} {
		if _, err := effect.Compile([]byte(saved)); err != nil {
			t.Errorf("%.30q: %v", saved, err)
		}
	}
}

func TestReloadedShaderKeepsItsValues(t *testing.T) {
	shader, _ := effect.Compile([]byte(header + "var Gone float\n" + plain))
	fresh, _ := effect.Compile([]byte(header + strings.Replace(plain, "return Tint", "return Tint.bgra", 1)))
	f := effect.NewFilter(shader)
	f.SetColor("Tint", red)
	r := start(t)
	node.AddEffect(r.box(r.scene, geom.R(0, 0, 10, 10), white), f)
	r.scene.RunAction(f.To(1, "Gone", 1))
	r.Advance(0.5)
	r.shows(spot{5, 5, red})
	effect.ShaderKind.Update(shader, fresh)
	r.Advance(0.5)
	r.shows(spot{5, 5, blue})
}

func FuzzCompile(f *testing.F) {
	f.Add(header + plain)
	f.Add(header + "const n = (2 + 1) << 1\nvar A, B [n * 2]ivec2\n" + plain)
	f.Fuzz(func(t *testing.T, source string) {
		if shader, err := effect.Compile([]byte(source)); (shader == nil) == (err == nil) {
			t.Errorf("got shader %p and error %v, want one of them", shader, err)
		}
	})
}
