// Package kage compiles the engine's own shaders.
package kage

import "github.com/hajimehoshi/ebiten/v2"

// MustCompile panics if the source is wrong, since it is a constant.
func MustCompile(source string) *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(source))
	if err != nil {
		panic("gocos: a built-in shader does not compile: " + err.Error())
	}
	return shader
}
