package skeleton_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/gocos/gocos/cocos"
	"github.com/gocos/gocos/cocos/cocostest"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/cocos/sprite"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/internal/testkit/scenetest"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

const mecha = "DragonBonesJS/mecha_1406/mecha_1406_ske.json"

var screen = cocos.App{DesignSize: geom.Size{W: 800, H: 600}}

func showCrowd(tb testing.TB, data *skeleton.Data) (*cocostest.Game, []*skeleton.Skeleton) {
	group, crowd := node.New(), make([]*skeleton.Skeleton, 500)
	for i := range crowd {
		crowd[i] = node.AddAt(group, skeleton.New(data), geom.V(150+float64(i), 100+float64(i%200)))
		crowd[i].Play("walk")
		crowd[i].Seek(float64(i) / 500)
	}
	return scenetest.Show(tb, screen, group), crowd
}

func TestACrowdIsOneBatchAndAllocatesNothingAsItChangesAnimation(t *testing.T) {
	g, crowd := showCrowd(t, loadReal(t, mecha))
	ticks := 0
	frame := func() {
		ticks++
		s := crowd[ticks%len(crowd)]
		s.SetFade(0.3)
		s.Play("idle")
		s.PlayOnce("attack_01")
		g.Tick()
		g.Director().Draw(nil)
	}
	frame()
	testenv.NoAllocs(t, "a frame", frame)
	if stats := g.Director().Stats(); stats.Batches != 1 || stats.Vertices != 4*500*len(crowd[0].Parts()) {
		t.Errorf("%d batches of %d vertices, want all in one", stats.Batches, stats.Vertices)
	}
}

func TestEveryRealFileKeepsWithinItsReachAndAllocatesNothing(t *testing.T) {
	eachRecording(t, func(t *testing.T, data *skeleton.Data, r recording) {
		for _, pose := range r.Poses {
			s := newArmature(t, data, pose.Armature)
			if pose.Animation != "" {
				s.Play(pose.Animation)
				s.Advance(pose.Time)
			}
			for _, part := range s.Parts() {
				for _, p := range part.Vertices {
					if p.Len() > s.Data().Reach()+0.001 {
						t.Fatalf("%s reaches %v, beyond %v", part.Slot, p, s.Data().Reach())
					}
				}
			}
		}
		s := skeleton.New(data)
		s.SetPosition(geom.V(400, 300))
		g := scenetest.Show(t, screen, s)
		frame := func() {
			g.Tick()
			g.Director().Draw(nil)
		}
		for range 300 {
			frame()
		}
		s.Restart()
		testenv.NoAllocs(t, "a frame", frame)
	})
}

func TestOffScreenItIsNotSkinnedAndItsEventsStillCome(t *testing.T) {
	spec := puppetSpec()
	spec.Skins[0].Attachments["hand"] = []skeleton.Attachment{{Frame: solid(color.White, 2, 2), Mesh: &skeleton.Mesh{
		Vertices: []geom.Vec{{}, {X: 9}, {Y: 9}}, UVs: make([]geom.Vec, 3), Triangles: []int{0, 1, 2},
	}}}
	s := skeleton.New(build(t, spec))
	heard := listen(s)
	s.SetPosition(geom.V(2000, 0))
	g := scenetest.Show(t, screen, s)
	want := func(wantPosed, wantSkinned bool) {
		t.Helper()
		g.Advance(0.3)
		g.Director().Draw(nil)
		if posed, skinned := s.Work(); posed != wantPosed || skinned != wantSkinned {
			t.Errorf("posed and skinned = %v and %v, want %v and %v", posed, skinned, wantPosed, wantSkinned)
		}
	}
	want(false, false)
	s.Bone("hand").MoveTo(geom.V(-500, 50))
	want(true, false)
	heard.want(t, "left", "right")
	s.Bone("hand").MoveTo(geom.V(-1500, 50))
	want(true, true)
}

func TestATintMultipliesAndThenAdds(t *testing.T) {
	spec := puppetSpec()
	spec.Animations = nil
	grey := []skeleton.Attachment{{Frame: solid(color.Gray{100}, 16, 16)}}
	spec.Skins[0].Attachments = map[string][]skeleton.Attachment{"legs": grey, "hand": grey}
	spec.Slots[0].Tint = &skeleton.Tint{Color: render.Color{R: 0.5, G: 1, B: 0, A: 1}}
	spec.Slots[1].Tint = &skeleton.Tint{Color: spec.Slots[0].Tint.Color, Offset: render.Color{G: -0.2, B: 0.8}}
	s := skeleton.New(build(t, spec))
	s.SetPosition(geom.V(100, 300))
	shot := scenetest.Show(t, screen, s).Screenshot()
	for y, want := range map[int]color.RGBA{300: {50, 100, 0, 255}, 280: {50, 49, 204, 255}} {
		if got := shot.RGBAAt(100, y); got != want {
			t.Errorf("the pixel at y = %d is %v, want %v", y, got, want)
		}
	}
}

func TestAPolygonFrameShowsOnlyItsPolygon(t *testing.T) {
	corners := []texture.PolygonCorner{{}, {Shown: geom.V(40, 0), Stored: geom.V(40, 0)}, {Shown: geom.V(0, 40), Stored: geom.V(0, 40)}}
	frame, err := solid(color.White, 40, 40).Texture().NewFrame(texture.FrameSpec{Size: geom.Size{W: 40, H: 40}, Polygon: corners, Triangles: []uint32{0, 1, 2}})
	if err != nil {
		t.Fatal(err)
	}
	s := newPuppet(t)
	s.Stop()
	s.Slot("legs").SetFrame(frame)
	s.SetPosition(geom.V(100, 300))
	shot := scenetest.Show(t, screen, s).Screenshot()
	if in, out := shot.RGBAAt(90, 290), shot.RGBAAt(110, 310); in.R != 255 || out.R == 255 {
		t.Errorf("the top left is %v and the bottom right %v, want only the first white", in, out)
	}
}

// BenchmarkCrowd is the engine's own share of a frame, with no GPU.
func BenchmarkCrowd(b *testing.B) {
	data := loadReal(b, mecha)
	run := func(b *testing.B, g *cocostest.Game) {
		for b.Loop() {
			g.Tick()
			g.Director().Draw(nil)
		}
	}
	b.Run("500 skeletons", func(b *testing.B) {
		g, _ := showCrowd(b, data)
		run(b, g)
	})
	parts := skeleton.New(data).Parts()
	b.Run(fmt.Sprint(500*len(parts), " sprites"), func(b *testing.B) {
		group, sprites := node.New(), make([]*sprite.Sprite, 500*len(parts))
		for i := range sprites {
			sprites[i] = node.AddAt(group, sprite.NewFromFrame(parts[i%len(parts)].Frame), geom.V(400, 300))
		}
		group.ScheduleUpdate(0, func(dt float64) {
			for _, s := range sprites {
				s.SetPosition(geom.V(s.Position().Y, s.Position().X))
				s.SetRotation(s.Rotation() + 90*dt)
			}
		})
		run(b, scenetest.Show(b, screen, group))
	})
}
