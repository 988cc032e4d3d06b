package ldtk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/cocos/internal/must"
	"github.com/gocos/gocos/cocos/texture"
	"github.com/gocos/gocos/cocos/tilemap"
	"github.com/gocos/gocos/internal/format/ldtkfile"
)

// external is a level's own file.
type external struct {
	level      *ldtkfile.Level
	background *texture.Texture // or nil
}

var externalKind = &asset.Kind[*external]{
	Name:   "LDtk level",
	Decode: decodeExternal,
	Update: func(current, fresh *external) { *current = *fresh },
}

func decodeExternal(file *asset.File) (e *external, err error) {
	e = new(external)
	e.level, err = ldtkfile.ParseLevel(file.Data())
	if err == nil && e.level.BgRelPath != "" {
		// LDtk puts the levels in a folder beside the project, from which their paths start.
		e.background, err = asset.Need(file, texture.Kind, "../"+e.level.BgRelPath)
	}
	return e, err
}

// built is what a map was made from, so that it can be made again.
type built struct {
	project  *Project
	iid      string
	loader   *asset.Loader
	external *external // or nil
	file     string    // that external was read from
	data     *tilemap.Data
	pictures []entityPicture
	logger   *slog.Logger // nil until the map enters a scene
	// These are the versions of the files that it was made from.
	contents *contents
	level    *ldtkfile.Level
}

// Load returns a new map of the level, reading its file now if it has one of its own. The map lies at
// the origin: to lay a world out, move it to the corner of Bounds. It follows a hot reload.
func (l *Level) Load(loader *asset.Loader) (*tilemap.Map, error) {
	b := &built{project: l.project, iid: l.IID, loader: loader}
	err := b.build()
	if err != nil {
		return nil, fmt.Errorf("ldtk: %q: level %q: %w", l.project.path, l.Name, err)
	}
	m := tilemap.New(b.data)
	b.addPictures(m)
	// This comes before the map asks, as it enters a scene, so the data is new by its turn.
	asset.OnReload(loader, b, (*built).refresh)
	m.OnEnter(func() { b.logger = m.Scene().Services().Logger }) // which also keeps b as long as the map
	return m, nil
}

// LoadAsync is [Level.Load] that reads the file in the background, by the rules of [asset.LoadAsync].
func (l *Level) LoadAsync(ctx context.Context, loader *asset.Loader, done func(*tilemap.Map, error)) {
	must.Have("ldtk: LoadAsync", done != nil, "function")
	finish := func(err error) {
		if err != nil {
			done(nil, fmt.Errorf("ldtk: %q: level %q: %w", l.project.path, l.Name, err))
			return
		}
		done(l.Load(loader))
	}
	now := cmp.Or(l.project.named[l.IID], l) // a hot reload may have renamed its file
	if now.file.Layers == nil {
		asset.LoadAsync(ctx, loader, externalKind, l.project.fromRoot(now.file.ExternalRelPath), func(_ *external, err error) { finish(err) })
	} else { // so that it comes in its turn among the other requests
		asset.LoadAsync(ctx, loader, Kind, l.project.path, func(_ *Project, err error) { finish(err) })
	}
}

// build makes the data anew if a file has changed since it last did.
func (b *built) build() error {
	now := b.project.named[b.iid]
	if now == nil {
		return errors.New("the project no longer has it")
	}
	from := builder{contents: b.project.contents, level: now.file, background: b.project.textures[now.file.BgRelPath]}
	if now.file.Layers == nil {
		err := b.open(b.project.fromRoot(now.file.ExternalRelPath))
		if err != nil {
			return err
		}
		from.level, from.background = b.external.level, b.external.background
	}
	if from.contents == b.contents && from.level == b.level {
		return nil
	}
	b.contents, b.level = from.contents, from.level
	data, err := from.build()
	switch {
	case err != nil:
		return err
	case b.data == nil:
		b.data, b.pictures = data, from.pictures
	default:
		b.data.Update(data)
	}
	return nil
}

// open reads the level's own file, whose name changes when the level is renamed or moved in the editor.
func (b *built) open(file string) error {
	if b.external != nil && file == b.file {
		return nil
	}
	opened, err := asset.Load(b.loader, externalKind, file)
	if err != nil {
		return err
	}
	b.external, b.file = opened, file
	return nil
}

func (b *built) refresh() {
	if err := b.build(); err != nil && b.logger != nil {
		b.logger.Warn("a level stays as it was", "project", b.project.path, "level", b.level.Identifier, "error", err)
	}
}
