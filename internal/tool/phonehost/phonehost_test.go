package phonehost_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"go/format"
	"image"
	"path"
	"regexp"
	"strings"
	"testing"

	"howett.net/plist"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/phonehost"
)

const module = "github.com/gocos/gocos/"

var hello = phonehost.Game{Title: "Hello", Package: module + "internal/tool/phonehost/testdata/game"}

func blankIcon(t *testing.T) *icon.Icon {
	t.Helper()
	picture, err := icon.Decode(icon.PNG(image.NewRGBA(image.Rect(0, 0, 1, 1))))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func files(t *testing.T, game phonehost.Game) map[string][]byte {
	t.Helper()
	made, err := phonehost.Files(game, blankIcon(t))
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func TestATitleStaysText(t *testing.T) {
	game := hello
	game.Title = `@Pip's "<Run>" & \ 100% 跑`
	made := files(t, game)

	var info struct{ CFBundleDisplayName string }
	if _, err := plist.Unmarshal(made["ios/Game/Info.plist"], &info); err != nil || info.CFBundleDisplayName != game.Title {
		t.Errorf("the name on iOS = %q, %v; want %q", info.CFBundleDisplayName, err, game.Title)
	}
	var resources struct {
		Title string `xml:"string"`
	}
	err := xml.Unmarshal(made["android/app/src/main/res/values/strings.xml"], &resources)
	if want := `"@Pip's \"<Run>\" & \\ 100% 跑"`; err != nil || resources.Title != want {
		t.Errorf("the name on Android = %s, %v; want %s", resources.Title, err, want)
	}
}

func TestTheIDSuitsBothStores(t *testing.T) {
	for title, want := range map[string]string{"My Game!": "mygame", "2048": "game2048", "跑": "game"} {
		made := files(t, phonehost.Game{Title: title})
		for _, name := range []string{"android/app/build.gradle", "ios/Game.xcodeproj/project.pbxproj"} {
			if !regexp.MustCompile(`['"]com\.example\.` + want + `['"]`).Match(made[name]) {
				t.Errorf("%s for %q does not have the ID com.example.%s", name, title, want)
			}
		}
	}
	for _, id := range []string{"hello", "com.my-game", "com.my_game", "com.2d", "a.b'", "a.b\n"} {
		if _, err := phonehost.Files(phonehost.Game{ID: id}, blankIcon(t)); err == nil || !strings.Contains(err.Error(), "com.example.hello") {
			t.Errorf("the ID %q gave %v, want an error with an example", id, err)
		}
	}
}

func TestEveryFileIsWellFormed(t *testing.T) {
	for name, content := range files(t, hello) {
		switch path.Ext(name) {
		case ".go":
			if formatted, err := format.Source(content); err != nil || !bytes.Equal(formatted, content) {
				t.Errorf("%s is not formatted Go: %v", name, err)
			}
		case ".json":
			if !json.Valid(content) {
				t.Errorf("%s is not JSON", name)
			}
		case ".xml":
			if err := xml.Unmarshal(content, new(struct{})); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTheProjectsNameWhatIsThere(t *testing.T) {
	made := files(t, hello)
	if library := strings.TrimPrefix(phonehost.AndroidLibrary, "android/app/"); !bytes.Contains(made["android/app/build.gradle"], []byte(library)) {
		t.Errorf("build.gradle does not use %s", library)
	}

	text := made["ios/Game.xcodeproj/project.pbxproj"]
	var project struct {
		Objects map[string]struct {
			Kind string `plist:"lastKnownFileType"`
			Path string `plist:"path"`
		} `plist:"objects"`
	}
	if _, err := plist.Unmarshal(text, &project); err != nil || len(project.Objects) == 0 {
		t.Fatalf("the Xcode project has %d objects: %v", len(project.Objects), err)
	}
	for _, id := range regexp.MustCompile(`\b[0-9A-F]{24}\b`).FindAllString(string(text), -1) {
		if _, found := project.Objects[id]; !found {
			t.Errorf("the Xcode project has no object %s", id)
		}
	}
	for _, file := range project.Objects {
		if file.Kind != "" && made["ios/Game/"+file.Path] == nil && made["ios/Game/"+file.Path+"/Contents.json"] == nil && "ios/"+file.Path != phonehost.IOSFramework {
			t.Errorf("the Xcode project names %s, which is not there", file.Path)
		}
	}
}

func TestTheProjectsDeclareWhatAGameNeeds(t *testing.T) {
	made := files(t, hello)
	const resources = "android/app/src/main/res/"
	for name, wanted := range map[string][]string{
		"android/app/src/main/AndroidManifest.xml": {
			`<uses-permission android:name="android.permission.INTERNET"`, `android:icon="@mipmap/cocos_icon"`,
			`"android.permission.VIBRATE"`, `configChanges="assetsPaths|`, "|fontWeightAdjustment|", "|grammaticalGender|",
		},
		resources + "mipmap-anydpi-v26/cocos_icon.xml":    {"@mipmap/cocos_icon_layer"},
		resources + "mipmap-xxxhdpi/cocos_icon.png":       {"PNG"},
		resources + "mipmap-xxxhdpi/cocos_icon_layer.png": {"PNG"},
		// The plugin and Gradle must be of the same major version.
		"android/app/build.gradle":                                       {"version '8."},
		"android/gradle/wrapper/gradle-wrapper.properties":               {"/gradle-8."},
		"ios/Game/Info.plist":                                            {"<key>NSLocalNetworkUsageDescription</key>"},
		"ios/Game.xcodeproj/project.pbxproj":                             {"APPICON_NAME = CocosIcon;", "PBXResourcesBuildPhase"},
		"ios/Game/CocosIcon.xcassets/CocosIcon.appiconset/Contents.json": {`"icon.png"`},
		"ios/Game/CocosIcon.xcassets/CocosIcon.appiconset/icon.png":      {"PNG"},
	} {
		for _, want := range wanted {
			if !bytes.Contains(made[name], []byte(want)) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
	}
}
