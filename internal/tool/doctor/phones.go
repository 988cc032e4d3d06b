package doctor

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"

	"github.com/gocos/gocos/internal/tool/project"
)

// AndroidSDK returns the folder in which the SDK is looked for.
func AndroidSDK() string {
	return cmp.Or(os.Getenv("ANDROID_HOME"), os.Getenv("ANDROID_SDK_ROOT"), usualAndroidSDK())
}

// usualAndroidSDK returns where Android Studio puts it.
func usualAndroidSDK() string {
	home, _ := os.UserHomeDir() // without one, no SDK is found
	switch runtime.GOOS {
	case "darwin":
		return filepath.Join(home, "Library", "Android", "sdk")
	case "windows":
		return filepath.Join(os.Getenv("LOCALAPPDATA"), "Android", "Sdk")
	}
	return filepath.Join(home, "Android", "Sdk")
}

// Java 8 and those before it call themselves 1.x.
var oldJavac = regexp.MustCompile(`javac (\d|1[0-6])\b`)

func androidNeeds(ctx context.Context) []Need {
	sdk := AndroidSDK()
	hasNDK := holdsAnything(sdk, "ndk") || holdsAnything(sdk, "ndk-bundle")
	if named := os.Getenv("ANDROID_NDK_HOME"); named != "" { // ebitenmobile then looks nowhere else
		hasNDK = holdsAnything(named)
	}
	// It is run, as a Mac with no JDK has a javac that only says so.
	javac, err := exec.CommandContext(ctx, "javac", "-version").CombinedOutput()
	return []Need{
		{"the Android SDK, in " + sdk, holdsAnything(sdk, "platforms"), "install Android Studio (https://developer.android.com/studio), or set ANDROID_HOME"},
		{"the Android NDK", hasNDK, `install "NDK (Side by side)" from the SDK Manager, or set ANDROID_NDK_HOME to its folder`},
		{"a JDK, 17 or later", err == nil && !oldJavac.Match(javac), "install one, and put its javac on the PATH"},
	}
}

func holdsAnything(folder ...string) bool {
	entries, _ := os.ReadDir(filepath.Join(folder...)) // an unreadable one is of no use either
	return len(entries) > 0
}

func iosNeeds(ctx context.Context) []Need {
	_, err := project.Run(ctx, "", nil, "xcrun", "--sdk", "iphoneos", "--show-sdk-path")
	return []Need{{"a Mac with Xcode", err == nil, "install Xcode from the App Store, open it once, and run sudo xcode-select -s /Applications/Xcode.app"}}
}
