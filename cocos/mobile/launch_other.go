//go:build !android && !ios

package mobile

import "github.com/gocos/gocos/cocos"

func launch(app cocos.App) (*cocos.Director, error) { return cocos.NewHeadlessDirector(app) }
