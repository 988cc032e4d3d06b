package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gocos/gocos/internal/tool/phonehost"
	"github.com/gocos/gocos/internal/tool/project"
)

const (
	mobileFolder = "mobile"
	ebitenmobile = "github.com/hajimehoshi/ebiten/v2/cmd/ebitenmobile"
)

// phone is a system that ebitenmobile makes a library for.
type phone struct {
	library string // where the host project looks for it, from the mobile folder
	flags   []string
	findSDK func(context.Context) (env []string, err error)
	advice  string
}

var phones = map[string]phone{
	"android": {
		phonehost.AndroidLibrary, []string{"-javapkg", phonehost.JavaPackage}, findAndroidSDK,
		"Open mobile/android in Android Studio to run or sign the app. It links mobile/" + phonehost.AndroidLibrary + ".",
	},
	"ios": {
		phonehost.IOSFramework, []string{"-iosversion", "15.0"}, findXcode,
		"Open the project in mobile/ios with Xcode to run or sign the app. It links mobile/" + phonehost.IOSFramework + ".",
	},
}

func (p phone) bind(ctx context.Context, game project.Project, stage string, o Options) (Result, error) {
	env, err := p.findSDK(ctx)
	if err != nil {
		return Result{}, err
	}
	if _, err := os.Stat(filepath.Join(game.Dir, mobileFolder)); err != nil {
		return Result{}, fmt.Errorf("%s has no %s folder; copy one from a game made by cocos new", game.Dir, mobileFolder)
	}
	name := filepath.Base(p.library)
	args := append([]string{"bind", "-target", o.Target, "-o", filepath.Join(stage, name), "-trimpath"}, p.flags...)
	args = append(args, "./"+mobileFolder)
	_, err = project.Run(ctx, game.Dir, env, "ebitenmobile", args...)
	if errors.Is(err, exec.ErrNotFound) {
		_, err = project.Go(ctx, game.Dir, env, append([]string{"run", ebitenmobile}, args...)...)
	}
	return Result{Files: []string{name}, Advice: p.advice}, err
}

func findAndroidSDK(context.Context) (env []string, err error) {
	sdk := cmp.Or(os.Getenv("ANDROID_HOME"), os.Getenv("ANDROID_SDK_ROOT"), usualAndroidSDK())
	holds := func(folder string) bool {
		entries, _ := os.ReadDir(filepath.Join(sdk, folder)) // an unreadable one is of no use either
		return len(entries) > 0
	}
	var missing []string
	if !holds("platforms") {
		missing = append(missing, "the Android SDK, which is not in "+sdk+": install Android Studio (https://developer.android.com/studio), or set ANDROID_HOME")
	}
	if !holds("ndk") && !holds("ndk-bundle") && os.Getenv("ANDROID_NDK_HOME") == "" {
		missing = append(missing, `the Android NDK: install "NDK (Side by side)" from the SDK Manager, or set ANDROID_NDK_HOME`)
	}
	if _, err := exec.LookPath("javac"); err != nil {
		missing = append(missing, "a JDK: install version 17 or later, and put its javac on the PATH")
	}
	if len(missing) > 0 {
		return nil, errors.New("a build for Android needs\n  - " + strings.Join(missing, "\n  - "))
	}
	return []string{"ANDROID_HOME=" + sdk}, nil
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

func findXcode(ctx context.Context) (env []string, err error) {
	if _, err := project.Run(ctx, "", nil, "xcrun", "--sdk", "iphoneos", "--show-sdk-path"); err != nil {
		return nil, errors.New("a build for iOS needs a Mac with Xcode: install it from the App Store, open it once, and run sudo xcode-select -s /Applications/Xcode.app")
	}
	return nil, nil
}
