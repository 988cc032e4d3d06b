package main

import (
	"encoding/json"
	"errors"
	"path"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
	"github.com/gocos/gocos/internal/format/plist"
	"github.com/gocos/gocos/internal/format/textfile"
)

// checkSyntax finds the damage in a file whose format many kinds share, since that may
// be why none of them knows it.
func checkSyntax(file *asset.File) error {
	extension := strings.ToLower(path.Ext(file.Path()))
	if extension == ".plist" {
		_, err := plist.Parse(file.Data())
		return err
	}
	if extension != ".json" && extension != ".xml" {
		return nil
	}
	text, err := textfile.Decode(file.Data())
	switch {
	case err != nil:
		return err
	case len(text) == 0:
		return errors.New("the file is empty; export it again")
	case extension == ".json":
		return textfile.UnmarshalJSON(text, new(json.RawMessage))
	}
	decoder := textfile.NewXMLDecoder(text)
	if _, err := textfile.XMLRoot(decoder); err != nil {
		return err
	}
	return decoder.Skip()
}
