package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/gocos/gocos/internal/tool/icon"
	"github.com/gocos/gocos/internal/tool/project"
)

var teal = color.RGBA{0, 0x80, 0x80, 0xff}

// gameWithIcon is the tiny game with a teal icon, and an asset that it does not embed.
func gameWithIcon(more ...string) []string {
	picture := image.NewRGBA(image.Rect(0, 0, 100, 100))
	draw.Draw(picture, picture.Rect, image.NewUniform(teal), image.Point{}, draw.Src)
	return slices.Concat(tinyGame, []string{
		"tiny/cocos.json", `{"title": "Tiny \"<星>\"", "version": "2.70000.4", "icon": "art/mine.png"}`,
		"tiny/art/mine.png", string(icon.PNG(picture)), "tiny/assets/a.txt", "A",
	}, more)
}

// checkIcon wants the first PNG in a file to be the teal icon.
func checkIcon(t *testing.T, name, content string, side int) {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(content[max(strings.Index(content, "\x89PNG"), 0):]))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if middle := color.RGBAModel.Convert(picture.At(side/2, side/2)); picture.Bounds() != image.Rect(0, 0, side, side) || middle != teal {
		t.Errorf("%s is %v with %v in the middle, want %d pixels of teal", name, picture.Bounds(), middle, side)
	}
}

func resourcesOf(t *testing.T, exe string) (*winres.ResourceSet, *version.Info) {
	t.Helper()
	resources, err := winres.LoadFromEXE(strings.NewReader(contentOf(t, exe)))
	if err != nil {
		t.Fatal(err)
	}
	info, err := version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault))
	if err != nil {
		t.Fatal(err)
	}
	return resources, info
}

func TestAWindowsProgramHasTheIconAndTheVersion(t *testing.T) {
	inFolderOf(t, gameWithIcon()...)
	for _, arch := range []string{"amd64", "arm64"} {
		expect(t, 0, "tiny-windows-"+arch+".zip", "build", "windows", "tiny", "--arch", arch)
		resources, info := resourcesOf(t, "tiny/dist/windows/tiny.exe")
		texts := info.Table().GetMainTranslation()
		if info.FileVersion != [4]uint16{2, 65535, 4} || texts[version.ProductVersion] != "2.70000.4" || texts[version.FileDescription] != `Tiny "<星>"` {
			t.Errorf("the version is %v, with %q", info.FileVersion, texts)
		}
		var ico bytes.Buffer
		if group, err := resources.GetIcon(winres.Name("APP")); err != nil || group.SaveICO(&ico) != nil {
			t.Fatal("no icon:", err)
		}
		checkIcon(t, "the program's icon", ico.String(), 256)
	}
}

func TestAWindowsProgramKeepsTheGamesOwnResources(t *testing.T) {
	var own winres.ResourceSet
	var info version.Info
	var object bytes.Buffer
	err := info.Set(version.LangDefault, version.CompanyName, "Us")
	own.SetVersionInfo(info)
	if err := errors.Join(err, own.Set(winres.RT_RCDATA, winres.ID(5), 0, []byte("mine")), own.WriteObject(&object, winres.ArchAMD64)); err != nil {
		t.Fatal(err)
	}
	inFolderOf(t, append(tinyGame, "tiny/rsrc_windows_amd64.syso", object.String())...)
	expect(t, 0, "tiny.exe", "build", "windows", "tiny")
	resources, kept := resourcesOf(t, "tiny/dist/windows/tiny.exe")
	if data, texts := resources.Get(winres.RT_RCDATA, winres.ID(5), 0), kept.Table().GetMainTranslation(); string(data) != "mine" || texts[version.CompanyName] != "Us" {
		t.Errorf("the program has the data %q and the version %q", data, texts)
	}
}

func TestTheAppAndThePageHaveTheIcon(t *testing.T) {
	inFolderOf(t, gameWithIcon()...)
	expect(t, 0, "tiny.app", "build", "darwin", "tiny")
	const contents = "tiny/dist/darwin/tiny.app/Contents/"
	if info := strings.Join(strings.Fields(contentOf(t, contents+"Info.plist")), ""); !strings.Contains(info, "CFBundleIconFile</key><string>icon.icns<") {
		t.Errorf("Info.plist names no icon: %s", info)
	}
	checkIcon(t, "icon.icns", contentOf(t, contents+"Resources/icon.icns"), 32)

	expect(t, 0, "index.html", "build", "web", "tiny")
	if page := contentOf(t, "tiny/dist/web/index.html"); !strings.Contains(page, `<link rel="icon" href="icon-192.png?v=`) || strings.Contains(page, "{{") || strings.Contains(page, "manifest") {
		t.Errorf("the page is\n%s", page)
	}
	checkIcon(t, "icon-192.png", contentOf(t, "tiny/dist/web/icon-192.png"), 192)
}

func TestABadIconOrPageNamesItsFix(t *testing.T) {
	inFolderOf(t, gameWithIcon("tiny/art/mine.png", "text")...)
	for _, target := range []string{"windows", "darwin", "web"} {
		expect(t, 1, "mine.png: not a picture", "build", target, "tiny")
	}
	inFolderOf(t, append(tinyGame, "tiny/web/index.html", `<script src="loader.js?v={{version}}"></script>`)...)
	expect(t, 2, "web alone", "build", "linux", "tiny", "--offline")
	expect(t, 1, "needs {{links}}", "build", "web", "tiny", "--offline")
	inFolderOf(t, append(tinyGame, "tiny/web/offline.js", "mine")...)
	expect(t, 1, "rename it", "build", "web", "tiny", "--offline")
	inFolderOf(t, tinyGame...)
	expect(t, 0, `name a picture as "icon"`, "build", "web", "tiny", "--offline")
}

// unpacked lists an archive's files with their modes, and wants each to be the same as in the folder.
func unpacked(t *testing.T, folder, name string) (listing []string) {
	t.Helper()
	note := func(name string, mode fs.FileMode, r io.Reader) {
		listing = append(listing, fmt.Sprintf("%s %o", name, mode))
		if data, err := io.ReadAll(r); err != nil || string(data) != contentOf(t, folder+strings.TrimPrefix(name, "tiny")) {
			t.Errorf("%s differs in the archive (error: %v)", name, err)
		}
	}
	file := strings.NewReader(contentOf(t, folder+"/"+name))
	if zipped, err := zip.NewReader(file, file.Size()); err == nil {
		for _, member := range zipped.File {
			r, err := member.Open()
			if err != nil {
				t.Fatal(err)
			}
			note(member.Name, member.Mode(), r)
		}
		return listing
	}
	gzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(gzipped)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		note(header.Name, header.FileInfo().Mode(), archive)
	}
	return listing
}

func TestEachDesktopBuildIsAlsoAnArchiveWithLicences(t *testing.T) {
	inFolderOf(t, gameWithIcon()...)
	const licences, app = "tiny/third-party-licenses.txt 644", "tiny/tiny.app/Contents/"
	for archive, want := range map[string][]string{
		"tiny-linux-amd64.tar.gz": {"tiny/assets/a.txt 644", licences, "tiny/tiny 755"},
		"tiny-windows-amd64.zip":  {"tiny/assets/a.txt 644", licences, "tiny/tiny.exe 755"},
		"tiny-darwin-arm64.zip":   {licences, app + "Info.plist 644", app + "MacOS/tiny 755", app + "Resources/assets/a.txt 644", app + "Resources/icon.icns 644"},
	} {
		target := strings.Split(archive, "-")[1]
		expect(t, 0, archive, "build", target, "tiny")
		expect(t, 0, archive, "build", target, "tiny", "-o", "again")
		folder := "tiny/dist/" + target
		if got := unpacked(t, folder, archive); !slices.Equal(got, want) {
			t.Errorf("%s holds %q, want %q", archive, got, want)
		}
		if !strings.Contains(contentOf(t, folder+"/third-party-licenses.txt"), "The Go Authors") {
			t.Errorf("%s lacks Go's licence", archive)
		}
		if contentOf(t, "again/"+archive) != contentOf(t, folder+"/"+archive) {
			t.Errorf("two builds of %s differ", archive)
		}
	}
}

// installStandIns writes shell scripts, and puts only the folder bin on the PATH.
func installStandIns(t *testing.T, scripts map[string]string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	here, _ := os.Getwd()
	for name, value := range map[string]string{"PATH": here + "/bin", "ANDROID_HOME": here + "/sdk", "ANDROID_NDK_HOME": ""} {
		t.Setenv(name, value)
	}
	for name, script := range scripts {
		if project.WriteFile(name, []byte("#!/bin/sh\n"+script)) != nil || os.Chmod(name, 0o777) != nil {
			t.Fatal("cannot write", name)
		}
	}
}

func TestABuildForAPhoneRenewsItsIconAndAsksForLargePages(t *testing.T) {
	const manifest, layer = "tiny/mobile/android/app/src/main/AndroidManifest.xml", "tiny/mobile/android/app/src/main/res/mipmap-xxxhdpi/cocos_icon_layer.png"
	inFolderOf(t, gameWithIcon(manifest, `<application android:icon="@mipmap/cocos_icon"/>`, layer, "old")...)
	installStandIns(t, map[string]string{"sdk/platforms/36": "", "sdk/ndk/27": "", "bin/javac": "", "bin/xcrun": "", "bin/ebitenmobile": `echo "$@" >"$5"`})
	if status, out, errs := cocos("build", "android", "tiny"); status != 0 || strings.Contains(out, "To show the icon") {
		t.Errorf("status %d, output:\n%s%s", status, out, errs)
	}
	checkIcon(t, layer, contentOf(t, layer), 432)
	if given := contentOf(t, "tiny/mobile/android/app/libs/mobile.aar"); !strings.Contains(given, " -ldflags=-extldflags=-Wl,-z,max-page-size=16384 ") {
		t.Errorf("ebitenmobile was given %q", given)
	}
	expect(t, 0, "To show the icon, add Game/CocosIcon.xcassets", "build", "ios", "tiny")
	checkIcon(t, "the icon for iOS", contentOf(t, "tiny/mobile/ios/Game/CocosIcon.xcassets/CocosIcon.appiconset/icon.png"), 1024)
}
