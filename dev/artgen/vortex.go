package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"image/color"
	"image/png"
	"strings"

	"github.com/gocos/gocos/cocos/geom"
)

// vortexEffect writes an effect as Particle Designer does, with its picture gzipped inside.
func vortexEffect() {
	star := newPainting(32, 32, 1)
	star.shade(everywhere, func(at geom.Vec) color.NRGBA {
		return color.NRGBA{0xff, 0xff, 0xff, blend(0x60, 0, min(at.Dist(geom.V(16, 16))/15, 1))}
	})
	star.fill(petals(16, 16, 7, 4, 0.7), color.NRGBA{0xff, 0xff, 0xff, 0xff})
	var picture bytes.Buffer
	packer := gzip.NewWriter(&picture)
	check(png.Encode(packer, star.RGBA))
	check(packer.Close())

	var text strings.Builder
	text.WriteString(xmlHeader + "<plist version=\"1.0\">\n<dict>\n")
	for setting := range strings.FieldsSeq(`emitterType=1 maxParticles=260 duration=-1 particleLifespan=2.4 particleLifespanVariance=0.4
		angleVariance=180 maxRadius=64 maxRadiusVariance=8 minRadius=2 rotatePerSecond=150 rotatePerSecondVariance=40
		startParticleSize=5 startParticleSizeVariance=4 finishParticleSize=20 rotationEnd=180 blendFuncSource=770 blendFuncDestination=1
		startColorRed=0.3 startColorGreen=0.8 startColorBlue=1 startColorAlpha=1 startColorVarianceGreen=0.2
		finishColorRed=0.8 finishColorGreen=0.2 finishColorBlue=1 finishColorAlpha=0.05`) {
		key, value, _ := strings.Cut(setting, "=")
		fmt.Fprintf(&text, "\t<key>%s</key>\n\t<real>%s</real>\n", key, value)
	}
	fmt.Fprintf(&text, "\t<key>textureImageData</key>\n\t<string>%s</string>\n</dict>\n</plist>\n", base64.StdEncoding.EncodeToString(picture.Bytes()))
	write("vortex.plist", []byte(text.String()))
}
