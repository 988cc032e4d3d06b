package tilemap_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/gocos/gocos/internal/format/tiled/picture"
	"github.com/gocos/gocos/internal/testkit/tiledtest"
)

func TestEveryBlendModeOnTheScreenAndInAPicture(t *testing.T) {
	// The layer has 0.2, 0.8 and 0.6 over 0.4, 0.4 and 0.8.
	colors := tiledtest.PNG(32, 16, func(x, _ int) color.NRGBA {
		return []color.NRGBA{{102, 102, 204, 255}, {51, 204, 153, 255}}[x/16]
	})
	for mode, wanted := range map[string][3]int{
		"normal": {51, 204, 153}, "add": {153, 255, 255}, "multiply": {20, 82, 122}, "screen": {133, 224, 235},
		"overlay": {41, 163, 214}, "darken": {51, 102, 153}, "lighten": {102, 204, 204}, "color-dodge": {128, 255, 255},
		"color-burn": {0, 64, 170}, "hard-light": {41, 194, 214}, "soft-light": {65, 138, 209}, "difference": {51, 102, 51},
		"exclusion": {112, 143, 112},
	} {
		layers := csvLayer("under", "0,0,0,0, 0,0,0,0, 0,1,0,0") + fmt.Sprintf(`<layer mode=%q><data encoding="csv">0,0,0,0, 0,0,0,0, 0,2,0,0</data></layer>`, mode)
		files := filesWith(tmx(orthogonal, "", layers), "sheet.png", colors)
		g, _ := play(t, files)
		flat, err := tiledtest.Load(files, picture.Kind, "map.tmx")
		if err != nil {
			t.Fatal(err)
		}
		drawn, _ := flat.Draw(false)
		for where, c := range map[string]color.RGBA{"screen": g.Screenshot().RGBAAt(24, 112), "picture": drawn.RGBAAt(24, 40)} {
			for i, got := range [3]int{int(c.R), int(c.G), int(c.B)} {
				if max(got-wanted[i], wanted[i]-got) > 1 {
					t.Errorf("%s: the %s has %v, want %v", mode, where, c, wanted)
				}
			}
		}
	}
}
