package phonehost

import (
	"bytes"
	"io/fs"

	"github.com/gocos/gocos/internal/tool/icon"
)

// Icons returns the files that make a picture the icon of the project for "android" or "ios", by
// their paths in the mobile folder. Their names are the tool's own, so that they replace none
// that Android Studio or Xcode has made.
func Icons(system string, picture *icon.Icon) map[string][]byte {
	if system == "ios" {
		const catalog = "ios/Game/CocosIcon.xcassets/"
		const info = `"info": {"author": "xcode", "version": 1}`
		const images = `"images": [{"filename": "icon.png", "idiom": "universal", "platform": "ios", "size": "1024x1024"}]`
		return map[string][]byte{
			catalog + "Contents.json":                      []byte("{" + info + "}\n"),
			catalog + "CocosIcon.appiconset/Contents.json": []byte("{" + images + ", " + info + "}\n"),
			catalog + "CocosIcon.appiconset/icon.png":      icon.PNG(picture.Opaque(1024, 1024)),
		}
	}
	// At this density a dp is 4 pixels. Since Android 8, a launcher shows a shape cut from the
	// middle 72 dp of a layer of 108. Before that, an icon is 48 dp.
	const resources = "android/app/src/main/res/"
	return map[string][]byte{
		resources + "mipmap-xxxhdpi/cocos_icon.png":       icon.PNG(picture.Image(4 * 48)),
		resources + "mipmap-xxxhdpi/cocos_icon_layer.png": icon.PNG(picture.Opaque(4*108, 4*72)),
		resources + "mipmap-anydpi-v26/cocos_icon.xml":    []byte(adaptiveIcon),
	}
}

const adaptiveIcon = `<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@android:color/black" />
    <foreground android:drawable="@mipmap/cocos_icon_layer" />
</adaptive-icon>
`

// IconAdvice says how to make a project use its [Icons], or is empty if it does.
func IconAdvice(system string, mobile fs.FS) string {
	file, mention := "android/app/src/main/AndroidManifest.xml", "@mipmap/cocos_icon"
	advice := `To show the icon, give the application in AndroidManifest.xml android:icon="@mipmap/cocos_icon".`
	if system == "ios" {
		file, mention = "ios/Game.xcodeproj/project.pbxproj", "CocosIcon"
		advice = "To show the icon, add Game/CocosIcon.xcassets to the project, and set the target's App Icon to CocosIcon."
	}
	if text, _ := fs.ReadFile(mobile, file); bytes.Contains(text, []byte(mention)) { // a missing file mentions nothing
		return ""
	}
	return advice
}
