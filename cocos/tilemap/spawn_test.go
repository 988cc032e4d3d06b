package tilemap_test

import (
	"errors"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/gocos/gocos/cocos/geom"
	"github.com/gocos/gocos/cocos/node"
	"github.com/gocos/gocos/cocos/tilemap"
)

type metal int

func (m *metal) UnmarshalText(text []byte) error {
	if string(text) != "gold" {
		return errors.New("that is no metal")
	}
	*m = 79
	return nil
}

type chestFields struct {
	Coins    uint8
	IsLocked bool
	Note     string `map:"what it says"`
	Tint     color.Color
	Metal    metal
	Key      *tilemap.Object
	Spot     geom.Vec
	Odds     []float64
	Level    *int
}

func chestMap(t *testing.T, class, properties string) *tilemap.Map {
	return parse(t, tmx(orthogonal, "", `<objectgroup name="things"><object id="1" name="key" x="1" y="1"/>
		<object id="2" name="big" class="`+class+`" x="16" y="8" rotation="90"><properties>`+properties+`</properties></object>
		<object id="3" class="Decor"/></objectgroup>`))
}

func TestObjectsBecomeTheGamesOwnNodes(t *testing.T) {
	m := chestMap(t, "Chest", `<property name="coins" type="int" value="7"/><property name="is_locked" type="bool" value="true"/>
		<property name="what it says" value="12"/><property name="tint" type="color" value="#ff00ff00"/><property name="metal" value="gold"/>
		<property name="key" type="object" value="1"/><property name="unused" value="x"/>
		<property name="spot" type="class"><properties><property name="y" type="float" value="2.5"/></properties></property>
		<property name="odds" type="list"><item type="float" value="0.5"/><item type="int" value="2"/></property>`)
	var got chestFields
	chest := node.New()
	err := m.Spawn(tilemap.Classes{"Decor": {}, "Chest": tilemap.ClassOf(func(_ *tilemap.Object, f chestFields) *node.Node {
		got = f
		return chest
	})})
	want(t, "the fields", fmt.Sprint(got, err), fmt.Sprint(chestFields{7, true, "12", green, 79, m.Object("key"), geom.V(0, 2.5), []float64{0.5, 2}, nil}, nil))
	want(t, "the node", fmt.Sprint(chest.Name(), chest.Position(), chest.Rotation(), chest.Parent().Name()), fmt.Sprint("big", geom.V(16, 40), 90.0, "things"))
	want(t, "what is still shown", [2]bool{m.Object("big").Visible(), m.ObjectByID(3).Visible()}, [2]bool{false, true})
}

func TestSpawnNamesWhatIsWrongAndWhere(t *testing.T) {
	for _, c := range [][3]string{
		{"chest", "", `did you mean "Chest"`},
		{"Barrel", "", `"Barrel" is unknown`},
		{"Chest", `<property name="coins" value="many"/>`, `"coins" is of the type string ("many"), which does not fit a uint8`},
		{"Chest", `<property name="coins" type="int" value="300"/>`, `does not fit a uint8`},
		{"Chest", `<property name="coins" type="float" value="1.5"/>`, `does not fit a uint8`},
		{"Chest", `<property name="coin" type="int" value="1"/>`, `"coin" is nearly Coins`},
		{"Chest", `<property name="key" type="int" value="1"/>`, `*tilemap.Object`},
		{"Chest", `<property name="metal" value="wood"/>`, `that is no metal`},
		{"Chest", `<property name="odds" type="list"><item type="bool" value="true"/></property>`, `"odds[0]"`},
	} {
		err := chestMap(t, c[0], c[1]).Spawn(tilemap.Classes{"Decor": {}, "Chest": tilemap.ClassOf(func(*tilemap.Object, chestFields) node.Noder {
			t.Error("something was made")
			return nil
		})})
		if got := fmt.Sprint(err); !strings.Contains(got, c[2]) || !strings.Contains(got, `"map.tmx": layer "things", object 2 "big" at 16, 8`) {
			t.Errorf("%s %s: the error is %s", c[0], c[1], got)
		}
	}
}

func TestANodeWithAParentOfItsOwnIsSpawnedWhereItsObjectLies(t *testing.T) {
	m := chestMap(t, "Chest", "")
	root := node.New()
	node.AddAt(root, m, geom.V(100, 200))
	actors := node.AddAt(root, node.New(), geom.V(10, 0))
	chest := node.AddAt(actors, node.New(), geom.Vec{})
	err := m.Spawn(tilemap.Classes{"Decor": {}, "Chest": tilemap.ClassOf(func(*tilemap.Object, struct{}) *node.Node { return chest })})
	want(t, "the place", fmt.Sprint(chest.Position(), err), fmt.Sprint(geom.V(106, 240), nil))
}

func TestAColourDecodesAsRGBAToo(t *testing.T) {
	var f struct{ Tint color.RGBA }
	err := tilemap.NewProperties(map[string]tilemap.Field{"tint": {Type: "color", Text: "#80ff0000"}}).Decode(&f)
	want(t, "the colour", fmt.Sprint(f.Tint, err), fmt.Sprint(color.RGBA{R: 0x80, A: 0x80}, nil))
}
