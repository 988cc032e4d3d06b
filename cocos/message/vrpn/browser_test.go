//go:build js

package vrpn_test

import (
	"errors"
	"testing"

	"github.com/gocos/gocos/cocos/message"
	"github.com/gocos/gocos/cocos/message/device"
	"github.com/gocos/gocos/cocos/message/vrpn"
)

func TestBrowserSaysItHasNoSockets(t *testing.T) {
	m := device.NewManager(message.New(message.Options{}), device.Options{})
	_, openErr := vrpn.Open(m, vrpn.Options{}, "Wand@127.0.0.1")
	_, serveErr := vrpn.Serve(vrpn.ServerOptions{})
	if !errors.Is(openErr, errors.ErrUnsupported) || !errors.Is(serveErr, errors.ErrUnsupported) {
		t.Errorf("Open = %v and Serve = %v, want ErrUnsupported", openErr, serveErr)
	}
}
