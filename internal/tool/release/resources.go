package release

import (
	"bytes"
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/project"
)

// addWindowsResources gives a linked program its version and its icon, which may be nil. That
// needs no .syso file among the game's source, and keeps what a game's own one has put there.
func addWindowsResources(game project.Project, picture *icon.Icon, exe string) error {
	linked, err := os.ReadFile(exe)
	if err != nil {
		return err
	}
	resources, err := winres.LoadFromEXE(bytes.NewReader(linked))
	if err != nil && !errors.Is(err, winres.ErrNoResources) {
		return err
	}
	hasVersion := false
	resources.WalkType(winres.RT_VERSION, func(winres.Identifier, uint16, []byte) bool {
		hasVersion = true
		return false
	})
	if !hasVersion {
		resources.SetVersionInfo(versionInfo(game, filepath.Base(exe)))
	}
	if picture != nil {
		if err := setWindowsIcon(resources, picture); err != nil {
			return err
		}
	}
	var finished bytes.Buffer
	if err := resources.WriteToEXE(&finished, bytes.NewReader(linked)); err != nil {
		return err
	}
	return project.WriteFile(exe, finished.Bytes())
}

func versionInfo(game project.Project, fileName string) version.Info {
	var info version.Info
	for i, part := range strings.Split(game.Version, ".") {
		number, _ := strconv.ParseUint(part, 10, 64) // the version is digits, and too many give the most
		info.FileVersion[i] = uint16(min(number, math.MaxUint16))
	}
	info.ProductVersion = info.FileVersion
	for key, value := range map[string]string{
		version.ProductName: game.Title, version.FileDescription: game.Title, version.OriginalFilename: fileName,
		version.ProductVersion: game.Version, version.FileVersion: game.Version,
	} {
		_ = info.Set(version.LangDefault, key, strings.ReplaceAll(value, "\x00", "")) // it refuses only a NUL
	}
	return info
}

func setWindowsIcon(resources *winres.ResourceSet, picture *icon.Icon) error {
	var sizes []image.Image
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		sizes = append(sizes, picture.Image(side))
	}
	group, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return err
	}
	// Explorer shows the first icon, and those with names come before those with numbers.
	return resources.SetIcon(winres.Name("APP"), group)
}
