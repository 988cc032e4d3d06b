package light_test

import (
	"image"
	"image/color"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/collide"
	"github.com/gocos/gocos/cocos/effect"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/light"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/transition"
	"github.com/gocos/gocos/internal/testkit/asetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

var rockAt = geom.V(110, 90)

// centered places the picture by its middle.
func centered(m geom.Affine) geom.Affine { return geom.Translation(geom.V(-wide/2, -high/2)).Then(m) }

func (r *rig) rock() *sprite.Sprite {
	r.lowLamp()
	return node.AddAt(r.world, sprite.NewFromFrame(mappedFrames["whole"](r.t)), rockAt)
}

func unchanging(t *testing.T) *effect.Instance {
	shader, err := effect.Compile([]byte("//kage:unit pixels\npackage main\nfunc Shade(frame mat4, uv vec2, values vec4) vec4 { return frameAt(frame, uv) }"))
	check(t, err)
	return effect.NewMaterial(shader).NewInstance()
}

func TestASkeletonHasTheReliefOfItsRegionsAndMeshes(t *testing.T) {
	mesh := &skeleton.Mesh{
		Vertices:  []geom.Vec{{X: -wide / 2, Y: high / 2}, {X: wide / 2, Y: high / 2}, {X: wide / 2, Y: -high / 2}, {X: -wide / 2, Y: -high / 2}},
		UVs:       []geom.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}},
		Triangles: []int{0, 1, 2, 0, 2, 3},
	}
	for _, packing := range []string{"whole", "rotated frame", "rotated in the sheet only"} {
		for kind, mesh := range map[string]*skeleton.Mesh{"region": nil, "mesh": mesh} {
			t.Run(packing+" "+kind, func(t *testing.T) {
				data, err := skeleton.Build(skeleton.Spec{
					Bones: []skeleton.BoneSpec{{Name: "root"}},
					Slots: []skeleton.SlotSpec{{Name: "rock", Bone: "root"}},
					Skins: []skeleton.SkinSpec{{Attachments: map[string][]skeleton.Attachment{
						"rock": {{Frame: mappedFrames[packing](t), Anchor: new(geom.V(0.5, 0.5)), Mesh: mesh}},
					}}},
				})
				check(t, err)
				r := start(t)
				r.lowLamp()
				rock := node.AddAt(r.world, skeleton.New(data), rockAt)
				rock.SetRotation(37)
				rock.SetScaleXY(geom.V(-1, 1))
				r.shows(relief(centered(rock.ToWorld())))
			})
		}
	}
}

func TestAnAsepriteFileKeepsItsNormalsOnAHiddenLayer(t *testing.T) {
	file := asetest.Still(wide+10, high+10,
		asetest.Layer{Name: "art"}.Chunk(), asetest.Layer{Name: "normals", Hidden: true}.Chunk(),
		asetest.Cel{At: image.Pt(5, 5)}.Fill(wide, high, color.NRGBA(gray)),
		asetest.Cel{Layer: 1, At: image.Pt(5, 5)}.Pixels(wide, high, painted(wide, high, normalPixel).Pix...),
	)
	r := startApp(t, cocos.App{Assets: fstest.MapFS{"rock.aseprite": {Data: file.Bytes()}}})
	r.lowLamp()
	sheet, err := texture.LoadSheet(r.Director().Assets(), "rock.aseprite")
	check(t, err)
	normals, err := sheet.WithLayers("normals")
	check(t, err)
	check(t, light.SetNormalMap(sheet, normals))
	frame, err := sheet.Frame(sheet.Names()[0])
	check(t, err)
	node.AddAt(r.world, sprite.NewFromFrame(frame), rockAt)
	r.Director().Textures().RemoveUnused()
	r.shows(relief(centered(geom.Translation(rockAt))))
}

func TestMapsOutlastTheComingOfAFinerVariant(t *testing.T) {
	files := fstest.MapFS{}
	for scale, suffix := range map[int]string{1: "", 2: "@2x"} {
		w, h := scale*wide, scale*high
		files["rock"+suffix+".png"] = pngFile(t, painted(w, h, func(int, int) color.Color { return gray }))
		files["rock_n"+suffix+".png"] = pngFile(t, painted(w, h, func(x, y int) color.Color { return normalPixel(x/scale, y/scale) }))
		for _, name := range []string{"rock", "rock_n"} {
			files[name+suffix+".xml"] = &fstest.MapFile{Data: []byte(`<TextureAtlas imagePath="` + name + suffix + `.png">` +
				`<SubTexture name="a" x="0" y="0" width="` + strconv.Itoa(w) + `" height="` + strconv.Itoa(h) + `"/></TextureAtlas>`)}
		}
	}
	for _, how := range []string{"a texture", "a sheet", "the page of a sheet", "a texture, afterwards"} {
		t.Run(how, func(t *testing.T) {
			r := startApp(t, cocos.App{Assets: files})
			r.lowLamp()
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
			frame := tex("rock.png").Frame()
			switch how {
			case "a sheet":
				frame = sheet("rock.xml").Frames("a")[0]
				check(t, light.SetNormalMap(sheet("rock.xml"), sheet("rock_n.xml")))
			case "the page of a sheet":
				frame = sheet("rock.xml").Frames("a")[0]
				fallthrough
			case "a texture":
				check(t, light.SetNormalMap(tex("rock.png"), tex("rock_n.png")))
			}
			rock := node.AddAt(r.world, sprite.NewFromFrame(frame), rockAt)
			r.Screenshot()
			r.Resize(2*side, 2*side)
			r.Advance(2)
			r.WaitForLoads()
			r.Tick()
			if scale := tex("rock.png").Scale(); scale != 2 {
				t.Fatalf("the texture has the scale %v, want 2", scale)
			}
			if how == "a texture, afterwards" {
				check(t, light.SetNormalMap(tex("rock.png"), tex("rock_n.png")))
			}
			r.shows(relief(rock.ToWorld()))

			// So does a sprite that is made of the finer variant.
			rock.SetVisible(false)
			if frame = tex("rock.png").Frame(); how == "a sheet" {
				frame = sheet("rock.xml").Frames("a")[0]
			}
			node.AddAt(r.world, sprite.NewFromFrame(frame), rockAt)
			r.shows(relief(rock.ToWorld()))
		})
	}
}

func TestAMaterialAboveAWorldLeavesItsRelief(t *testing.T) {
	r := start(t)
	rock := r.rock()
	for _, above := range []node.Noder{r.world, r.scene} {
		handle := node.AddEffect(above, unchanging(t))
		r.shows(relief(rock.ToWorld()))
		testenv.NoAllocs(t, "a frame", func() { r.Director().Draw(nil) })
		handle.Cancel()
	}
}

func TestAWorldLooksTheSameWhereverItIsDrawn(t *testing.T) {
	for name, move := range map[string]func(r *rig){
		"in a region": func(r *rig) {
			r.Resize(2*side, 2*side)
			r.Director().SetRegion(image.Rect(70, 30, 70+side, 30+side))
			r.Tick()
		},
		"in a render texture": func(r *rig) {
			r.world.Reparent(node.AddAt(r.scene, effect.NewRenderTexture(geom.Size{W: side, H: side}, 1), geom.Vec{}))
		},
		"in another world": func(r *rig) {
			outer := node.AddAt(r.scene, light.NewWorld(), geom.Vec{})
			outer.AddChild(light.NewAmbient(color.White))
			r.world.Reparent(outer)
		},
		"as it leaves": func(r *rig) {
			r.Director().WithTransition(transition.New(1, func(f transition.Frame) { f.Draw(f.From, geom.Identity(), 1) })).PushScene(node.NewScene())
			r.Advance(0.5)
		},
		"as it comes back": func(r *rig) {
			r.Director().PushScene(node.NewScene())
			r.Tick()
			r.Director().WithTransition(transition.New(1, func(f transition.Frame) { f.Draw(f.To, geom.Identity(), 1) })).PopScene()
			r.Advance(0.5)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			r.rock()
			r.world.AddCaster(node.AddAt(r.world, node.New(), geom.V(60, 150)), collide.Box(geom.R(0, 0, 10, 10)))
			want := r.Screenshot()
			move(r)
			r.shows(func(p geom.Vec) float64 { return float64(want.RGBAAt(int(p.X), int(side-p.Y)).R) / 100 })
		})
	}
}

// failing panics in one of the times that it is drawn.
type failing struct{ left *int }

func (f failing) Draw(*render.Canvas, *render.Placement) {
	*f.left--
	if *f.left == 0 {
		panic("the drawer fails")
	}
}

func TestTheFrameAfterAPanicIsAsUsual(t *testing.T) {
	// A world draws its subtree twice.
	for turn := 1; turn <= 2; turn++ {
		r := start(t)
		rock, left := r.rock(), 0
		bad := node.AddAt(r.world, node.New(), geom.Vec{})
		node.SetDrawer(bad, failing{&left})
		node.AddEffect(bad, light.Glow(1))
		want := relief(rock.ToWorld())
		r.shows(want)
		left = turn
		panicsWith(t, "the drawer fails", func() { r.Screenshot() })
		r.shows(want)
	}
}

func TestALightFadesWithAGroupThatItIsIn(t *testing.T) {
	r := start(t)
	hero := node.AddAt(r.world, node.New(), geom.Vec{})
	r.lamp(lampAt, 1000).Reparent(hero)
	node.AddEffect(hero, effect.Group(render.BlendNormal))
	hero.SetOpacity(0.5)
	r.answersAndShows(func(geom.Vec) float64 { return 0.5 })

	// A world that fades as one picture is not faded twice.
	node.AddEffect(r.world, effect.Group(render.BlendNormal))
	r.world.SetOpacity(0.5)
	r.shows(func(geom.Vec) float64 { return 0.25 })
}
