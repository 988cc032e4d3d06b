package main

import (
	"regexp"

	"github.com/gocos/gocos/cocos/effect"
)

var shaderKind = kind{
	name:       "shader",
	holds:      regexp.MustCompile(`\A(?:\x{FEFF})?(?:\s*//.*)*?\s*//kage:unit`).Match,
	extensions: []string{".kage"},
	load: func(q query) (facts, error) {
		_, err := effect.LoadShader(q.loader, q.name)
		return facts{}, err
	},
}
