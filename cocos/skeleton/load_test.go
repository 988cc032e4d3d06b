package skeleton_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"log/slog"
	"math"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/render"
	"github.com/gocos/gocos/cocos/skeleton"
	"github.com/gocos/gocos/internal/testkit/scenetest"
)

const (
	heroAtlas = `{"imagePath":"hero_tex.png","SubTexture":[{"name":"skin","x":0,"y":0,"width":4,"height":8,"rotated":true}]}`
	heroFile  = `{"version":"5.5","frameRate":10,"armature":[{"name":"hero",
	"bone":[{"name":"root"},{"name":"arm","parent":"root","length":9,"transform":{"x":5}},{"name":"goal","transform":{"x":50}}],
	"slot":[{"name":"body","parent":"root"},{"name":"cape","parent":"arm"},{"name":"box","parent":"root"},{"name":"pet","parent":"root"}],
	"ik":[{"name":"aim","bone":"arm","target":"goal"}],
	"skin":[{"slot":[{"name":"body","display":[{"name":"skin"}]},{"name":"pet","display":[{"type":"armature","name":"dog"}]},
		{"name":"box","display":[{"type":"boundingBox","subType":"ellipse","name":"box","width":20,"height":10,"transform":{"y":-30}}]},
		{"name":"cape","display":[{"type":"mesh","name":"cloth","path":"skin","vertices":[16,-2,24,-2,24,2,16,2],"uvs":[0,0,1,0,1,1,0,1],"triangles":[0,1,2,2,3,0],
			"weights":[1,1,1,1,1,1,1,1,1,1,1,1],"slotPose":[1,0,0,1,0,0],"bonePose":[1,1,0,0,1,5,0]}]}]},
		{"name":"plain","slot":[{"name":"cape","display":[{"type":"mesh","name":"copy","path":"skin","share":"cloth","inheritFFD":false}]}]}],
	"animation":[{"name":"walk","duration":10,"playTimes":0,
		"frame":[{"duration":5},{"actions":[{"type":10,"name":"step","ints":[7],"strings":["mud"]}]}],
		"bone":[{"name":"root","translateFrame":[{"duration":10,"curve":[0.25,0.25,0.75,0.75]},{"x":10}]}],
		"slot":[{"name":"body","displayFrame":[{"value":0}],"colorFrame":[{"value":{"aM":100}}]}],
		"zOrder":{"frame":[{"zOrder":[0,1]}]},
		"ffd":[{"name":"cloth","slot":"cape","frame":[{"offset":1,"vertices":[-3]}]}]}]},
	{"name":"dog","bone":[{"name":"paw"}],"slot":[{"name":"fur","parent":"paw"}],"skin":[{"slot":[{"name":"fur","display":[null]}]}]}]}`
)

// heroFiles has each pair of texts replaced in the skeleton and its atlas. The picture is stored
// turned, with a red quarter that shows at the top left.
func heroFiles(tb testing.TB, replacements ...string) fstest.MapFS {
	pixels := image.NewRGBA(image.Rect(0, 0, 4, 8))
	for i := range 4 * 8 {
		c := color.RGBA{0, 0, 255, 255}
		if i%4 >= 2 && i/4 < 4 {
			c = color.RGBA{255, 0, 0, 255}
		}
		pixels.SetRGBA(i%4, i/4, c)
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, pixels); err != nil {
		tb.Fatal(err)
	}
	edit := strings.NewReplacer(replacements...).Replace
	return fstest.MapFS{
		"hero_ske.json": {Data: []byte(edit(heroFile))}, "hero_tex.json": {Data: []byte(edit(heroAtlas))}, "hero_tex.png": {Data: picture.Bytes()},
	}
}

func loadHero(files fstest.MapFS) (*skeleton.Data, error) {
	loader := asset.NewLoader(asset.Options{FS: files, Logger: slog.New(slog.DiscardHandler)})
	defer loader.Close()
	return skeleton.Load(loader, "hero_ske.json")
}

func newHero(t *testing.T, replacements ...string) *skeleton.Skeleton {
	t.Helper()
	data, err := loadHero(heroFiles(t, replacements...))
	if err != nil {
		t.Fatal(err)
	}
	return skeleton.New(data)
}

func TestARotatedRegionShowsUprightAsAPictureAndAsAMesh(t *testing.T) {
	s := newHero(t)
	s.Stop()
	s.SetPosition(geom.V(100, 300))
	s.SetScale(10)
	shot := scenetest.Show(t, screen, s).Screenshot()
	for _, middle := range []int{100, 300} {
		for _, corner := range []image.Point{{-30, -15}, {30, -15}, {-30, 15}, {30, 15}} {
			if got := shot.RGBAAt(middle+corner.X, 300+corner.Y); (got.R == 255) != (corner == image.Pt(-30, -15)) || int(got.R)+int(got.B) != 255 {
				t.Errorf("at %v from x = %d, the pixel is %v; want red only at the top left", corner, middle, got)
			}
		}
	}
}

func TestAFileBringsItsHitBoxesEventsAndLinkedMeshes(t *testing.T) {
	s := newHero(t)
	for p, want := range map[geom.Vec]bool{{X: 9, Y: 30}: true, {X: 9, Y: 34}: false, {Y: 34}: true} {
		if _, hit := s.HitTest(p); hit != want {
			t.Errorf("HitTest(%v) = %v, want %v", p, hit, want)
		}
	}
	wantAt(t, "the deformed vertex", s.Parts()[0].Vertices[0], geom.V(16, 5))
	s.SetSkin("plain")
	wantAt(t, "the vertex of a link that inherits no deformation", s.Parts()[0].Vertices[0], geom.V(16, 2))
	var heard string
	s.OnEvent(func(e skeleton.Event) { heard += fmt.Sprint(e.Name, e.Time, e.Ints, e.Strings) })
	s.Advance(1)
	if heard != "step0.5 [7] [mud]" {
		t.Errorf("heard %q", heard)
	}
}

func TestTheFormsOfVersion45AreRead(t *testing.T) {
	s := newHero(t, `"5.5"`, `"4.5"`, `{"name":"hero",`, `{"name":"hero","defaultActions":[["gotoAndPlay","walk"]],`,
		`"animation":[`, `"animation":[{"name":"idle"},`, `"name":"cloth","slot":"cape"`, `"name":"cape","displayIndex":0`)
	wantPlaying(t, s, "walk", 0)
	wantAt(t, "the deformed vertex", s.Parts()[0].Vertices[0], geom.V(16, 5))
}

func TestNumbersMayBeWrittenWithPointsOrAsText(t *testing.T) {
	s := newHero(t, `"zOrder":[0,1]`, `"zOrder":[0.0,"1"]`, `[-3]`, `["-3"]`, `"offset":1`, `"offset":"1.0"`)
	wantAt(t, "the deformed vertex", s.Parts()[0].Vertices[0], geom.V(16, 5))
}

func TestAnAtlasMayBeScaledRenamedOrInPages(t *testing.T) {
	files := heroFiles(t, `"imagePath":"hero_tex.png"`, `"scale":0.5,"imagePath":"old.png"`)
	files["hero_tex_1.json"], files["hero_tex_1.png"] = files["hero_tex.json"], files["hero_tex.png"]
	files["hero_tex_0.json"] = &fstest.MapFile{Data: []byte(`{"imagePath":"hero_tex.png","SubTexture":[]}`)}
	delete(files, "hero_tex.json")
	data, err := loadHero(files)
	if err != nil {
		t.Fatal(err)
	}
	wantAt(t, "the picture's top left", skeleton.New(data).Parts()[1].Vertices[0], geom.V(-8, 4))
}

func TestWhatIsUnsupportedIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{`{"name":"root"}`, `{"name":"root","type":"surface"}`, `surface "root"`},
		{`"ik":[`, `"path":[{"name":"rail"}],"ik":[`, "path constraints"},
		{`"display":[null]`, `"display":[{"type":"path","name":"rail"}]`, `path "rail"`},
		{`"parent":"arm"}`, `"parent":"arm","blendMode":"overlay"}`, `"overlay" of slot "cape"`},
		{`"target":"goal"`, `"target":"goal","chain":2`, `chain of 3 bones in IK "aim"`},
		{`"playTimes":0,`, `"timeline":[{"type":60}],`, `5.6 and later in animation "walk"`},
		{`"5.5"`, `"6.0"`, `version "6.0"`},
		{`{"name":"root","translateFrame"`, `{"name":"tail","translateFrame"`, `timeline of "tail"`},
		{`"type":10,"name":"step"`, `"gotoAndPlay":"fly"`, `plays "fly"`},
		{`"type":10,"name":"step"`, `"gotoAndStop":"walk"`, "gotoAndStop"},
	} {
		if got := newHero(t, c[0], c[1]).Data().Unsupported(); len(got) != 1 || !strings.Contains(got[0], c[2]) {
			t.Errorf("with %s, unsupported = %q; want %s", c[1], got, c[2])
		}
	}
}

func TestABadFileGetsAnErrorThatNamesThePart(t *testing.T) {
	for _, c := range [][3]string{
		{`{"name":"root"}`, `{"name":"root","parent":"arm"}`, `bone "root" is its own ancestor`},
		{`"display":[null]`, `"display":[{"type":"armature","name":"hero"}]`, "cycle, hero > dog > hero"},
		{`{"name":"goal",`, `{"name":"goal","parent":"arm",`, `IK "aim" turns the bone "arm"`},
		{`"parent":"root","length"`, `"parent":"Root","length"`, `bone "arm": there is no bone "Root"; did you mean "root"?`},
		{`"parent":"arm"}`, `"parent":"leg"}`, `slot "cape": there is no bone "leg"`},
		{`"parent":"arm"}`, `"parent":"arm","displayIndex":3}`, `slot "cape": it shows the attachment at index 3`},
		{`{"value":0}`, `{"value":2}`, `animation "walk": slot "body": key 0: it shows the attachment at index 2`},
		{`[0,1,2,2,3,0]`, `[0,1,2,2,4,0]`, `slot "cape": attachment 0: a triangle has the index 4`},
		{`"weights":[1,1,`, `"weights":[1,9,`, `display "cloth": a weight of vertex 0 has the bone index 9`},
		{`"weights":[1,1,`, `"weights":[1e30,1,`, "weights end at vertex 0"},
		{`"zOrder":[0,1]`, `"zOrder":[0,9]`, "zOrder: key 0: the slot at index 0 cannot move to 9"},
		{`"offset":1`, `"offset":80`, `mesh "cloth": key 0: it starts at the index 80`},
		{`"share":"cloth"`, `"share":"silk"`, `shares the mesh "silk"`},
		{`[{"name":"skin"}]`, `[{"name":"skim"}]`, `slot "body": the region "skim" is missing from hero_tex.json; did you mean "skin"?`},
		{`"type":"armature","name":"dog"`, `"type":"armature","name":"cat"`, `slot "pet": there is no armature "cat"`},
		{`"height":8,`, `"height":80,`, `region "skin"`},
		{`"duration":10,"playTimes"`, `"duration":1e12,"playTimes"`, "from 0 to 1000000"},
		{`{"name":"paw"}`, `{"name":"paw"}` + strings.Repeat(`,{}`, 4096), `armature "dog": it has 4097 bones, and the most is 4096`},
		{`0.75,0.75]`, `0.75]`, "a curve has 3 numbers"},
		{`{"x":5}`, `{"x":"far"}`, `armature.bone.transform.x cannot be the JSON value "far"`},
		{`{"x":5}`, `{"x":1e99}`, `bone "arm": it has a number`},
		{`"uvs":[0,`, `"uvs":[true,`, "display.uvs cannot be the JSON value [true,"},
		{`[0,1,2,2,3,0]`, `[0,1,2.5,2,3,0]`, "display.triangles cannot be"},
		{`"ik":[`, `"ik":[7,`, "armature.ik, on line 4, cannot be the JSON number"},
		{`"5.5"`, `"3.0"`, "too old"},
		{`{"version"`, `DBDT{"version"`, "binary"},
	} {
		_, err := loadHero(heroFiles(t, c[0], c[1]))
		if err == nil || !strings.Contains(err.Error(), c[2]) || !strings.Contains(err.Error(), "hero_ske.json") {
			t.Errorf("with %.60s, error = %v; want the file and %s", c[1], err, c[2])
		}
	}
}

func TestNestingThatMultipliesIsRefused(t *testing.T) {
	spec := puppetSpec()
	for range 16 {
		data, err := skeleton.Build(spec)
		if err != nil {
			if !strings.Contains(err.Error(), "with its nested skeletons, it has over") {
				t.Error(err)
			}
			return
		}
		spec.Skins[0].Attachments["hand"] = []skeleton.Attachment{{Skeleton: data}, {Skeleton: data}, {Skeleton: data}}
	}
	t.Error("millions of skeletons were accepted")
}

func TestAReloadKeepsWhatTheGameAskedByNameAndOutlastsARemovedBone(t *testing.T) {
	app, files := screen, heroFiles(t)
	app.Assets = files
	g := scenetest.Show(t, app)
	loader := g.Director().Assets()
	loader.ExpectReloads()
	data, err := skeleton.Load(loader, "hero_ske.json")
	if err != nil {
		t.Fatal(err)
	}
	s := skeleton.New(data)
	g.Director().RunningScene().AddChild(s)
	s.SetSkin("plain")
	s.AddLayer(skeleton.LayerOptions{Bones: []string{"goal"}}).Play("walk")
	s.SetIKWeight("aim", 0.5)
	goal, held, dog := s.Bone("goal"), s.Bone("root").Node(), s.Slot("pet").Nested()
	goal.MoveTo(geom.V(1, 2))
	s.Seek(0.5)
	s.Pause()

	*files["hero_ske.json"] = *heroFiles(t, `"goal"`, `"mark"`, `{"x":10}`, `{"x":100}`, `"aim"`, `"look"`)["hero_ske.json"]
	loader.Reload("hero_ske.json")
	g.WaitForLoads()
	g.Director().Draw(nil)
	if x := held.Position().X; math.Abs(x-50) > 0.01 || s.Skin() != "plain" || s.Slot("pet").Nested() != dog {
		t.Errorf("it is at %v in the skin %q; want the new track at the old time, and the same skin and dog", x, s.Skin())
	}
	wantAt(t, "the removed bone", goal.Position(), geom.Vec{})

	s.Resume()
	*files["hero_ske.json"] = *heroFiles(t, `"walk"`, `"stroll"`)["hero_ske.json"]
	loader.Reload("hero_ske.json")
	g.WaitForLoads()
	g.Advance(0.1)
	wantAt(t, "the bone that is back", goal.Position(), geom.V(1, 2))
	wantAt(t, "the root, with its animation gone", held.Position(), geom.Vec{})
}

func FuzzWhatLoadsPlays(f *testing.F) {
	f.Add(heroFile, heroAtlas)
	f.Add(`{"version":"4.5","armature":[{"name":"a","bone":[{"name":"b","inheritScale":0}],"slot":[{"name":"s","parent":"b"}],"animation":[{"name":"x","duration":2,"scale":2,`+
		`"frame":[{"action":"x","sound":"y"}],"bone":[{"name":"b","offset":0.5,"frame":[{"tweenEasing":2,"tweenRotate":1,"event":"e"},{"transform":{"skX":9}}]}],"slot":[{"name":"s","frame":[{"displayIndex":-1}]}]}]}]}`, heroAtlas)
	f.Fuzz(playOrRefuse)
}

func TestAnyOneValueOfAFileMayBeWrong(t *testing.T) {
	var spans [][]int
	for _, value := range []string{`-?[0-9.]+|"[a-z]+"`, `\[[^][]*\]`, `\{[^{}]*\}`} {
		spans = append(spans, regexp.MustCompile(value).FindAllStringIndex(heroFile, -1)...)
	}
	for _, span := range spans {
		for _, wrong := range []string{"0", "-1", "1e9", "-1e300", "1e-300", "null", "[]", "{}", `"root"`} {
			playOrRefuse(t, heroFile[:span[0]]+wrong+heroFile[span[1]:], heroAtlas)
		}
	}
}

// playOrRefuse checks that a file either gets a proper error, or plays and draws.
func playOrRefuse(t *testing.T, text, atlas string) {
	files := heroFiles(t)
	files["hero_ske.json"].Data, files["hero_tex.json"].Data = []byte(text), []byte(atlas)
	data, err := loadHero(files)
	if err != nil {
		if strings.Contains(err.Error(), "runtime error") || !strings.Contains(err.Error(), "hero_ske.json") {
			t.Fatal(err)
		}
		return
	}
	s := skeleton.New(data)
	var painter node.Painter
	var canvas render.Canvas
	canvas.SetTarget(render.Target{Clip: image.Rect(0, 0, 100, 100)})
	s.SetFade(0.2)
	for _, name := range data.Bones() {
		s.Bone(name).Node()
	}
	for _, skin := range data.Skins() {
		s.SetSkin(skin)
		s.Parts()
	}
	for _, name := range data.Animations() {
		s.Play(name)
		for _, dt := range []float64{0.1, 3, -0.5} {
			s.Advance(dt)
			s.Parts()
			s.HitTest(geom.Vec{})
			painter.Paint(&canvas, s, render.Placement{Transform: geom.Identity(), Tint: render.ColorOf(nil)})
		}
	}
}

func TestAnOldFileMayLackAPictureOnlyIfItUsesAllOfItsAtlas(t *testing.T) {
	var regions, displays string
	for i := range 10 {
		regions += fmt.Sprintf(`{"name":"part%d","width":1,"height":1},`, i)
		displays += fmt.Sprintf(`{"name":"part%d"},`, i)
	}
	load := func(version, spare string) (*skeleton.Data, error) {
		return loadHero(heroFiles(t, `"5.5"`, version, `"SubTexture":[`, `"SubTexture":[`+spare+regions, `[null]`, `[`+displays+`{"name":"tail"}]`))
	}
	data, err := load(`"4.5"`, "")
	if err != nil || !strings.Contains(fmt.Sprint(data.Unsupported()), `"tail"`) {
		t.Errorf("error = %v; want the picture to be listed", err)
	}
	for version, spare := range map[string]string{`"5.5"`: "", `"4.5"`: `{"name":"Tail","width":1,"height":1},`} {
		_, err := load(version, spare)
		if err == nil || !strings.Contains(err.Error(), `slot "fur": the region "tail" is missing`) {
			t.Errorf("in version %s, error = %v; want the slot and the region", version, err)
		}
	}
}
