// Package cjk is a 12-pixel font for Chinese, Japanese, Korean, Arabic, Hebrew, Thai and
// more, for a game that ships none of its own. It is apart from package label as it adds
// megabytes to a program.
package cjk

import (
	"sync"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"

	"github.com/gocos/gocos/cocos/label"
)

var japanese, simplified, traditional = lazy(bitmapfont.Face), lazy(bitmapfont.FaceSC), lazy(bitmapfont.FaceTC)

func lazy(face font.Face) func() *label.Font {
	return sync.OnceValue(func() *label.Font { return label.FromFace(face, 12) })
}

// Font returns the font, with Han characters in their Japanese forms. It is sharpest at
// multiples of 12 pixels.
func Font() *label.Font { return japanese() }

// Simplified is [Font] with the forms of simplified Chinese.
func Simplified() *label.Font { return simplified() }

// Traditional is [Font] with the forms of traditional Chinese.
func Traditional() *label.Font { return traditional() }
