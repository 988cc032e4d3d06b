package effect

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/grow"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/internal/format/kage"
	"github.com/gocos/gocos/internal/format/textfile"
)

// The longest source that is compiled, in bytes.
const longestSource = 256 << 10

// Shader is a compiled program in Kage, Ebitengine's shading language. Any number of
// filters or materials may share one. For a [Material], see there. For a [Filter], its entry point is
//
//	func Fragment(dst vec4, src vec2, color vec4, local vec4) vec4
//
// or that with fewer arguments. Image 0 is what the subtree drew, in the screen's pixels,
// with its colour and opacity applied, and cropped to what it covers. local.xy is the pixel's
// place in the node's own points, and local.zw the pixels that a point covers. The result is
// premultiplied.
type Shader struct {
	_ grow.Room

	program *program
}

type program struct {
	compiled *ebiten.Shader
	uniforms []kage.Uniform
	shades   bool // it is for a material
}

// ShaderKind loads a shader, for [asset.LoadAsync] and its like. After a hot reload, filters
// keep the values of the uniforms that are still there.
var ShaderKind = &asset.Kind[*Shader]{
	Name:   "shader",
	Decode: func(f *asset.File) (*Shader, error) { return compile(f.Data()) },
	Update: func(current, fresh *Shader) { *current = *fresh },
}

// LoadShader returns a shader from the cache, or by compiling its file now. See [Compile].
func LoadShader(l *asset.Loader, name string) (*Shader, error) {
	return asset.Load(l, ShaderKind, name)
}

// Compile compiles up to 256 KiB of Kage, which must have the line "//kage:unit pixels". An
// error gives the line of the mistake. It needs no GPU, and any goroutine may call it.
func Compile(source []byte) (*Shader, error) {
	s, err := compile(source)
	if err != nil {
		return nil, fmt.Errorf("effect: compile a shader: %w", err)
	}
	return s, nil
}

func compile(source []byte) (s *Shader, err error) {
	if len(source) > longestSource {
		return nil, fmt.Errorf("at %d bytes it is past the limit of %d; check that it is the right file", len(source), longestSource)
	}
	if source, err = textfile.Decode(source); err != nil {
		return nil, err
	}
	defer func() {
		if failure := recover(); failure != nil {
			s, err = nil, fmt.Errorf("the Kage compiler failed on it (%v); undo the latest change", failure)
		}
	}()
	p := new(program)
	if p.uniforms, err = kage.Uniforms(source); err == nil {
		whole := source
		p.shades = kage.Declares(source, "Shade") && !kage.Declares(source, "Fragment")
		if p.shades {
			whole = render.ShadeSource(source)
		}
		p.compiled, err = ebiten.NewShader(whole)
	}
	if err != nil {
		return nil, withLine(err, source)
	}
	if !unitLine.Match(source) {
		return nil, fmt.Errorf("line 1: it counts in texels; start it with the line %q", "//kage:unit pixels")
	}
	return &Shader{program: p}, nil
}

var (
	unitLine = regexp.MustCompile(`(?m)^[ \t]*//kage:unit[ \t]+pixels[ \t]*$`)
	position = regexp.MustCompile(`^(\d+):(\d+): (.*)`)
)

// withLine rewords the first of a compiler's errors, and quotes its line.
func withLine(err error, source []byte) error {
	var number int
	found := position.FindStringSubmatch(err.Error())
	if found != nil {
		_, _ = fmt.Sscan(found[1], &number)
	}
	lines := strings.Split(string(source), "\n")
	if number < 1 {
		return err
	}
	if number > len(lines) {
		return fmt.Errorf("%s; a material needs func Shade(frame mat4, uv vec2, values vec4) vec4, and other names than those that the engine adds", found[3])
	}
	return fmt.Errorf("line %d, column %s: %s, in %.80q", number, found[2], found[3], strings.TrimSpace(lines[number-1]))
}
