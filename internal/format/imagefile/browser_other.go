//go:build !js

package imagefile

import "image"

func decodeInBrowser([]byte, string, image.Point, Options) *image.RGBA { return nil }
