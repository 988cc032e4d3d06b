package light_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/shape"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
)

const wide, high = 60, 40

// leanAt gives each quarter of the picture a slope of its own, so that no turn or flip looks like another.
// It is in the picture's points, with y up.
func leanAt(p geom.Vec) geom.Vec {
	quarter := int(p.X/(wide/2)) + 2*int(p.Y/(high/2))
	return [...]geom.Vec{{X: 0.7, Y: 0.1}, {X: -0.2, Y: 0.6}, {X: -0.5, Y: -0.3}, {X: 0.3, Y: -0.8}}[quarter]
}

func normalPixel(x, y int) color.Color {
	lean := leanAt(geom.V(float64(x)+0.5, high-float64(y)-0.5))
	return color.NRGBA{uint8(math.Round(128 + 127*lean.X)), uint8(math.Round(128 + 127*lean.Y)), 200, 255}
}

// turned is the normal map as a packer stores it, a quarter turn clockwise and off the corner. The colours stay as they are.
func turned() *image.NRGBA {
	return painted(high+7, wide+5, func(x, y int) color.Color {
		if x < 7 || y < 5 {
			return color.NRGBA{255, 255, 0, 255}
		}
		return normalPixel(y-5, high-1-(x-7))
	})
}

var turnedFrame = texture.FrameSpec{Corner: geom.V(7, 5), Size: geom.Size{W: wide, H: high}, Rotated: true}

var lampAt = geom.V(30, 170)

const lampHeight = 50

func (r *rig) lowLamp() { r.lamp(lampAt, 1000).SetHeight(lampHeight) }

// relief is the closed form of the light on the picture, which a rigid transform places. The floor round it is flat.
func relief(toScene geom.Affine) func(geom.Vec) float64 {
	fromScene, _ := toScene.Inverse()
	return func(p geom.Vec) float64 {
		own := fromScene.Apply(p)
		switch {
		case !geom.R(0, 0, wide, high).Inset(-1).Contains(own):
			return 1
		case math.Abs(math.Remainder(own.X, wide/2)) < 1 || math.Abs(math.Remainder(own.Y, high/2)) < 1:
			return unsure
		}
		lean := leanAt(own)
		turnedLean := toScene.Apply(lean).Sub(toScene.Apply(geom.Vec{})).Unit().Mul(lean.Len())
		way, out := lampAt.Sub(p), math.Sqrt(1-lean.Dot(lean))
		return max(1+(turnedLean.Dot(way)+(out-1)*lampHeight)/math.Hypot(way.Len(), lampHeight), 0)
	}
}

func sheetOf(t *testing.T, tex *texture.Texture, spec texture.FrameSpec) (*texture.Sheet, *texture.Frame) {
	frame, err := tex.NewFrame(spec)
	check(t, err)
	sheet := texture.NewSheet("sheet")
	sheet.Add("rock", frame)
	return sheet, frame
}

// mappedFrames are the ways that one picture can come by its normal map.
var mappedFrames = map[string]func(t *testing.T) *texture.Frame{
	"whole": func(t *testing.T) *texture.Frame {
		art := plain(wide, high, gray)
		check(t, light.SetNormalMap(art, texture.FromImage(painted(wide, high, normalPixel))))
		return art.Frame()
	},
	"rotated frame": func(t *testing.T) *texture.Frame {
		art := plain(high+7, wide+5, gray)
		check(t, light.SetNormalMap(art, texture.FromImage(turned())))
		_, frame := sheetOf(t, art, turnedFrame)
		return frame
	},
	"rotated polygon": func(t *testing.T) *texture.Frame {
		art, spec := plain(high+7, wide+5, gray), turnedFrame
		check(t, light.SetNormalMap(art, texture.FromImage(turned())))
		for _, p := range []geom.Vec{{}, {X: wide}, {X: wide, Y: high}, {Y: high}} {
			spec.Polygon = append(spec.Polygon, texture.PolygonCorner{Shown: p, Stored: geom.V(7+high-p.Y, 5+p.X)})
		}
		spec.Triangles = []uint32{0, 1, 2, 0, 2, 3}
		_, frame := sheetOf(t, art, spec)
		return frame
	},
	"rotated in the sheet only": func(t *testing.T) *texture.Frame {
		sheet, frame := sheetOf(t, plain(300, 300, gray), turnedFrame)
		normals, _ := sheetOf(t, texture.FromImage(painted(wide, high, normalPixel)), texture.FrameSpec{Size: turnedFrame.Size})
		check(t, light.SetNormalMap(sheet, normals))
		return frame
	},
	"rotated in the map only": func(t *testing.T) *texture.Frame {
		sheet, frame := sheetOf(t, plain(100, 90, gray), texture.FrameSpec{Corner: geom.V(20, 11), Size: turnedFrame.Size})
		normals, _ := sheetOf(t, texture.FromImage(turned()), turnedFrame)
		check(t, light.SetNormalMap(sheet, normals))
		return frame
	},
	"on a texture that two sheets share": func(t *testing.T) *texture.Frame {
		art, upright := plain(200, 100, gray), texture.FrameSpec{Size: turnedFrame.Size}
		sheet, frame := sheetOf(t, art, upright)
		other, _ := sheetOf(t, art, texture.FrameSpec{Corner: geom.V(100, 0), Size: turnedFrame.Size})
		normals, _ := sheetOf(t, texture.FromImage(painted(wide, high, normalPixel)), upright)
		check(t, light.SetNormalMap(sheet, normals))
		check(t, light.SetNormalMap(other, normals))
		return frame
	},
	"finer map": func(t *testing.T) *texture.Frame {
		art := plain(wide, high, gray)
		fine := texture.FromImage(painted(2*wide, 2*high, func(x, y int) color.Color { return normalPixel(x/2, y/2) }))
		check(t, light.SetNormalMap(art, texture.Wrap(fine.Image(), 2)))
		return art.Frame()
	},
}

func TestANormalMapIsRightHoweverItsSpriteIsTurnedFlippedOrPacked(t *testing.T) {
	for name, mapped := range mappedFrames {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			r.lowLamp()
			rock := node.AddAt(r.world, sprite.NewFromFrame(mapped(t)), geom.V(110, 90))
			for _, degrees := range []float64{0, 90, 180, 270, 37} {
				for flips := range 4 {
					rock.SetRotation(degrees)
					rock.SetFlippedX(flips&1 != 0)
					rock.SetFlippedY(flips&2 != 0)
					mirror := geom.Scaling(float64(1-flips&1*2), float64(1-flips&2))
					placed := geom.Translation(geom.V(-wide/2, -high/2)).Then(mirror).Then(geom.Translation(geom.V(wide/2, high/2))).Then(rock.ToWorld())
					r.shows(relief(placed))
					if t.Failed() {
						t.Fatalf("that was at %v degrees, with the flips %02b", degrees, flips)
					}
				}
			}
		})
	}
}

func TestANormalMapIsRightThroughATurnedCameraAndInPixelArt(t *testing.T) {
	for _, policy := range []cocos.Policy{cocos.ShowAll, cocos.PixelArt} {
		r := startApp(t, cocos.App{Policy: policy})
		r.lowLamp()
		rock := node.AddAt(r.world, sprite.NewFromFrame(mappedFrames["rotated frame"](t)), geom.V(110, 90))
		rock.SetScaleXY(geom.V(-1, 1))
		camera := r.scene.Camera()
		camera.SetRotation(90)
		camera.SetZoom(2)
		r.shows(func(p geom.Vec) float64 { return relief(rock.ToWorld())(camera.ScreenToWorld(p)) })
	}
}

func TestDiagonallyFlippedTilesHaveTheirReliefTurnedWithThem(t *testing.T) {
	for flags, turn := range map[tilemap.Tile]geom.Affine{
		0: {B: -1, C: -1}, tilemap.FlipX: {B: -1, C: 1}, tilemap.FlipY: {B: 1, C: -1}, tilemap.FlipX | tilemap.FlipY: {B: 1, C: 1},
	} {
		r := start(t)
		r.lowLamp()
		// The tile is the middle of the picture.
		art := plain(high, high, gray)
		check(t, light.SetNormalMap(art, texture.FromImage(painted(high, high, func(x, y int) color.Color { return normalPixel(x+(wide-high)/2, y) }))))
		data, err := tilemap.Build(tilemap.Spec{
			Columns: 1, Rows: 1, CellSize: image.Pt(high, high),
			Tilesets: []tilemap.TilesetSpec{{Texture: art}}, Layers: []tilemap.LayerSpec{{Tiles: []tilemap.Tile{1 | tilemap.FlipDiagonal | flags}}},
		})
		check(t, err)
		node.AddAt(r.world, tilemap.New(data), geom.V(90, 70))
		want := relief(geom.Translation(geom.V(-wide/2, -high/2)).Then(turn).Then(geom.Translation(geom.V(110, 90))))
		r.shows(func(p geom.Vec) float64 {
			if !geom.R(90, 70, high, high).Contains(p) {
				return 1
			}
			return want(p)
		})
	}
}

func TestTilesHaveTheNormalMapOfTheirTileset(t *testing.T) {
	for flags, mirror := range map[tilemap.Tile]geom.Affine{
		0: geom.Identity(), tilemap.FlipX: geom.Scaling(-1, 1), tilemap.FlipY: geom.Scaling(1, -1),
	} {
		r := start(t)
		r.lowLamp()
		data, err := tilemap.Build(tilemap.Spec{
			Columns: 1, Rows: 1, CellSize: image.Pt(wide, high),
			Tilesets: []tilemap.TilesetSpec{{Texture: mappedFrames["whole"](t).Texture()}}, Layers: []tilemap.LayerSpec{{Tiles: []tilemap.Tile{1 | flags}}},
		})
		check(t, err)
		node.AddAt(r.world, tilemap.New(data), geom.V(80, 70))
		r.shows(relief(geom.Translation(geom.V(-wide/2, -high/2)).Then(mirror).Then(geom.Translation(geom.V(110, 90)))))
	}
}

func TestOnlyWhatIsSeenOfAPictureHasItsRelief(t *testing.T) {
	hideRight, err := effect.Compile([]byte(`//kage:unit pixels
package main

func Shade(frame mat4, uv vec2, values vec4) vec4 { return frameAt(frame, uv) * step(uv.x, 0.5) }
`))
	check(t, err)
	rightHalf := geom.R(110, 70, wide/2, high)
	for name, hide := range map[string]func(r *rig, rock *sprite.Sprite){
		"covered": func(r *rig, _ *sprite.Sprite) {
			node.AddAt(r.world, shape.NewRect(rightHalf.Size(), gray), rightHalf.Min())
		},
		"material": func(_ *rig, rock *sprite.Sprite) {
			node.AddEffect(rock, effect.NewMaterial(hideRight).NewInstance())
		},
		"clear pixels": func(_ *rig, rock *sprite.Sprite) {
			rock.Texture().Image().Write(image.Pt(wide/2, 0), image.NewRGBA(image.Rect(0, 0, wide/2, high)))
		},
		"masked": func(r *rig, rock *sprite.Sprite) {
			rock.Reparent(node.AddAt(r.world, effect.NewMask(shape.NewRect(geom.Size{W: 110, H: side}, color.White)), geom.Vec{}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			r.lowLamp()
			rock := node.AddAt(r.world, sprite.NewFromFrame(mappedFrames["whole"](t)), geom.V(110, 90))
			// These change no pixel, and must not change the relief either.
			flash := effect.Flash(gray)
			flash.Set(effect.Amount, 0.5)
			node.AddAt(r.world, shape.NewRect(geom.Size{W: side, H: side}, color.Black), geom.Vec{}).SetBlend(render.BlendAdd)
			hide(r, rock)
			node.AddEffect(rock, flash)
			r.shows(func(p geom.Vec) float64 {
				if rightHalf.Contains(p) {
					return 1
				}
				return relief(rock.ToWorld())(p)
			})
		})
	}
}

func TestAGlowMapShowsPartsInTheDark(t *testing.T) {
	r := start(t)
	art := plain(wide, high, gray)
	check(t, light.SetGlowMap(art, texture.FromImage(painted(wide, high, func(x, _ int) color.Color {
		return color.RGBA{G: uint8(x / 20 * 100), A: 255}
	}))))
	node.AddAt(r.world, sprite.New(art), geom.V(wide/2, high/2))
	r.shows(func(p geom.Vec) float64 {
		if p.X > wide || p.Y > high {
			return 0
		}
		return math.Floor(p.X/20) * 100 / 255
	})
	check(t, light.SetGlowMap(art, nil))
	r.shows(func(geom.Vec) float64 { return 0 })
}

func pngFile(t *testing.T, img image.Image) *fstest.MapFile {
	var data bytes.Buffer
	check(t, png.Encode(&data, img))
	return &fstest.MapFile{Data: data.Bytes()}
}

func TestAMapOfTheWrongSizeIsAnErrorThatNamesBothFiles(t *testing.T) {
	r := startApp(t, cocos.App{Assets: fstest.MapFS{
		"art/rock.png":   pngFile(t, image.NewRGBA(image.Rect(0, 0, 8, 8))),
		"art/rock_n.png": pngFile(t, image.NewRGBA(image.Rect(0, 0, 8, 6))),
		"rocks.xml":      {Data: []byte(`<TextureAtlas imagePath="art/rock.png"><SubTexture name="a" x="0" y="0" width="8" height="8"/></TextureAtlas>`)},
		"small.xml":      {Data: []byte(`<TextureAtlas imagePath="art/rock_n.png"><SubTexture name="a" x="0" y="0" width="8" height="6"/></TextureAtlas>`)},
		"other.xml":      {Data: []byte(`<TextureAtlas imagePath="art/rock_n.png"><SubTexture name="b" x="0" y="0" width="8" height="6"/></TextureAtlas>`)},
	}})
	tex := func(name string) *texture.Texture {
		tex, err := r.Director().Textures().Load(name)
		check(t, err)
		return tex
	}
	sheet := func(name string) *texture.Sheet {
		sheet, err := texture.LoadSheet(r.Director().Assets(), name)
		check(t, err)
		return sheet
	}
	for names, err := range map[[2]string]error{
		{"art/rock.png", "art/rock_n.png"}: light.SetNormalMap(tex("art/rock.png"), tex("art/rock_n.png")),
		{"rocks.xml", "small.xml"}:         light.SetNormalMap(sheet("rocks.xml"), sheet("small.xml")),
		{"rocks.xml", "other.xml"}:         light.SetGlowMap(sheet("rocks.xml"), sheet("other.xml")),
	} {
		if text := fmt.Sprint(err); !strings.Contains(text, names[0]) || !strings.Contains(text, names[1]) {
			t.Errorf("the error is %q, want it to name %v", text, names)
		}
	}
}

func TestMapsStayInUseAndFollowAHotReload(t *testing.T) {
	flat := painted(wide, high, func(int, int) color.Color { return color.RGBA{128, 128, 255, 255} })
	xml := func(picture string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`<TextureAtlas imagePath="` + picture + `"><SubTexture name="a" x="0" y="0" width="60" height="40"/></TextureAtlas>`)}
	}
	for _, bySheet := range []bool{false, true} {
		files := fstest.MapFS{
			"rock.png": pngFile(t, painted(wide, high, func(int, int) color.Color { return gray })), "rock_n.png": pngFile(t, flat),
			"rock.xml": xml("rock.png"), "rock_n.xml": xml("rock_n.png"),
		}
		r := startApp(t, cocos.App{Assets: files})
		r.lowLamp()
		loader := r.Director().Assets()
		loader.ExpectReloads()
		art, err := texture.LoadSheet(loader, "rock.xml")
		check(t, err)
		normals, err := texture.LoadSheet(loader, "rock_n.xml")
		check(t, err)
		rock := node.AddAt(r.world, sprite.NewFromFrame(art.Frames("a")[0]), geom.V(110, 90))
		if bySheet {
			check(t, light.SetNormalMap(art, normals))
		} else {
			check(t, light.SetNormalMap(rock.Texture(), normals.Frames("a")[0].Texture()))
			if removed := r.Director().Textures().RemoveUnused(); removed != 0 {
				t.Errorf("%d textures counted as unused", removed)
			}
		}
		r.shows(func(geom.Vec) float64 { return 1 })
		files["rock_n.png"] = pngFile(t, painted(wide, high, normalPixel))
		loader.Reload("rock_n.png")
		loader.Reload("rock.png")
		r.WaitForLoads()
		r.shows(relief(rock.ToWorld()))
	}
}
