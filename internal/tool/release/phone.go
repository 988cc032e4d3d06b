package release

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gocos/gocos/internal/tool/doctor"
	"github.com/gocos/gocos/internal/tool/exactbuild"
	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/phonehost"
	"github.com/gocos/gocos/internal/tool/project"
)

const (
	mobileFolder = "mobile"
	ebitenmobile = "github.com/hajimehoshi/ebiten/v2/cmd/ebitenmobile"
	// Google Play takes only libraries that suit pages of 16 KB, which an NDK before r28 must be asked for.
	largePages = "-ldflags=-extldflags=-Wl,-z,max-page-size=16384"
)

// phone is a system that ebitenmobile makes a library for.
type phone struct {
	library string // where the host project looks for it, from the mobile folder
	flags   []string
	advice  string
}

var phones = map[string]phone{
	"android": {
		phonehost.AndroidLibrary, []string{largePages, "-javapkg", phonehost.JavaPackage},
		"Open mobile/android in Android Studio to run or sign the app. It links mobile/" + phonehost.AndroidLibrary + ".",
	},
	"ios": {
		phonehost.IOSFramework, []string{"-iosversion", "15.0"},
		"Open the project in mobile/ios with Xcode to run or sign the app. It links mobile/" + phonehost.IOSFramework + ".",
	},
}

func (p phone) bind(ctx context.Context, game project.Project, stage string, o Options) (Result, error) {
	if err := doctor.Check(ctx, o.Target); err != nil {
		return Result{}, err
	}
	picture, err := icon.Load(game.Icon)
	if err != nil {
		return Result{}, err
	}
	env := []string{"ANDROID_HOME=" + doctor.AndroidSDK()}
	if _, err := os.Stat(filepath.Join(game.Dir, mobileFolder)); err != nil {
		return Result{}, fmt.Errorf("%s has no %s folder; copy one from a game made by cocos new", game.Dir, mobileFolder)
	}
	name := filepath.Base(p.library)
	args := append([]string{"bind", "-target", o.Target, "-o", filepath.Join(stage, name), "-trimpath", exactbuild.Flag}, p.flags...)
	args = append(args, "./"+mobileFolder)
	_, err = project.Run(ctx, game.Dir, env, "ebitenmobile", args...)
	if errors.Is(err, exec.ErrNotFound) {
		_, err = project.Go(ctx, game.Dir, env, append([]string{"run", ebitenmobile}, args...)...)
	}
	result := Result{Files: []string{name}, Advice: p.advice}
	if err == nil {
		err = writeIcons(o.Target, picture, filepath.Join(game.Dir, mobileFolder), &result)
	}
	return result, err
}

// writeIcons brings the project's icon up to date with the picture, which may be nil.
func writeIcons(system string, picture *icon.Icon, mobile string, result *Result) error {
	if picture == nil {
		return nil
	}
	result.advise(phonehost.IconAdvice(system, os.DirFS(mobile)))
	return project.WriteFiles(mobile, phonehost.Icons(system, picture))
}
