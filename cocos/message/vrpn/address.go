package vrpn

import (
	"fmt"
	"net"
	"strconv"
	"strings"

	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
)

const defaultPort = "3883"

// endpoint is a server, and the way to reach it.
type endpoint struct {
	hostPort string
	tcpOnly  bool
}

func parseAddress(address string) (name string, server endpoint, err error) {
	fail := func(cause string) (string, endpoint, error) {
		return "", endpoint{}, fmt.Errorf("vrpn: address %q %s; write it like Tracker0@localhost or Tracker0@tcp://10.0.0.5:3883", address, cause)
	}
	name, place, _ := strings.Cut(strings.TrimSpace(address), "@")
	if place == "" {
		return fail("names no server")
	}
	if !validName(name) {
		return fail(fmt.Sprintf("needs a device name of 1 to %d bytes", vrpnwire.MaxName))
	}
	place = strings.ToLower(place)
	if scheme, rest, ok := strings.Cut(place, ":"); ok && (scheme == "tcp" || scheme == "x-vrpn") {
		server.tcpOnly, place = scheme == "tcp", strings.TrimPrefix(rest, "//")
	} else if strings.Contains(place, "://") {
		return fail("has a scheme other than tcp or x-vrpn")
	}
	place = strings.TrimSuffix(place, "/")
	if strings.Count(place, ":") > 1 {
		return fail("is not IPv4, which VRPN needs")
	}
	host, port, ok := strings.Cut(place, ":")
	if !ok {
		port = defaultPort
	}
	if host == "" || strings.ContainsAny(host, "@/[] \t") {
		return fail("has no valid host")
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return fail("needs a port from 1 to 65535")
	}
	server.hostPort = net.JoinHostPort(host, strconv.FormatUint(number, 10))
	return name, server, nil
}

func validName(name string) bool {
	return name != "" && len(name) <= vrpnwire.MaxName && !strings.Contains(name, "\x00")
}
