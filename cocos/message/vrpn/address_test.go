package vrpn

import (
	"strconv"
	"strings"
	"testing"
)

func TestAddressForms(t *testing.T) {
	for address, want := range map[string]endpoint{
		"Wand@lab":                  {"lab:3883", false},
		"\tWand@Lab:4000\r\n":       {"lab:4000", false},
		"Wand@tcp://10.0.0.5":       {"10.0.0.5:3883", true},
		"Wand@TCP://10.0.0.5:4000/": {"10.0.0.5:4000", true},
		"Wand@tcp:lab:1":            {"lab:1", true},
		"Wand@x-vrpn:lab":           {"lab:3883", false},
		"Wand@x-vrpn://lab:65535":   {"lab:65535", false},
	} {
		if name, got, err := parseAddress(address); name != "Wand" || got != want || err != nil {
			t.Errorf("%q = %q, %+v, %v; want %+v", address, name, got, err, want)
		}
	}
	for address, want := range map[string]string{
		"":                               "no server",
		"Wand":                           "no server",
		"@lab":                           "device name",
		strings.Repeat("n", 96) + "@lab": "device name",
		"Wand@udp://lab":                 "scheme",
		"Wand@tcp://":                    "host",
		"Wand@a@b":                       "host",
		"Wand@[::1]:3883":                "IPv4",
		"Wand@lab:":                      "port",
		"Wand@lab:0":                     "port",
		"Wand@lab:65536":                 "port",
	} {
		if _, _, err := parseAddress(address); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), strconv.Quote(address)) {
			t.Errorf("%q: error = %v, want the address and %q", address, err, want)
		}
	}
}
