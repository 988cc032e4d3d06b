package vrpn

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"time"
)

var errNoCallBack = errors.New("the server does not call back; check that it is running, or use tcp:// if a firewall is in the way")

func (c *client) connect(ctx context.Context) (net.Conn, error) {
	dialer := net.Dialer{Timeout: c.Timeout}
	if c.server.tcpOnly {
		return dialer.DialContext(ctx, "tcp4", c.server.hostPort)
	}
	request, err := dialer.DialContext(ctx, "udp4", c.server.hostPort)
	if err != nil {
		return nil, err
	}
	defer request.Close()
	return c.awaitCall(ctx, request)
}

// awaitCall asks the server to connect to us, which is how VRPN's default mode begins.
func (c *client) awaitCall(ctx context.Context, request net.Conn) (net.Conn, error) {
	local, server := addressOf(request.LocalAddr()).Addr(), addressOf(request.RemoteAddr()).Addr()
	listener, err := net.ListenTCP("tcp4", net.TCPAddrFromAddrPort(netip.AddrPortFrom(local, 0)))
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { listener.Close() })()

	text := fmt.Appendf(nil, "%v %d\x00", local, addressOf(listener.Addr()).Port())
	for end := time.Now().Add(c.Timeout); time.Now().Before(end); c.disconnect(errNoCallBack) {
		// A write fails once, unsent, when the one before found no server.
		if _, err := request.Write(text); err != nil {
			_, _ = request.Write(text)
		}
		_ = listener.SetDeadline(time.Now().Add(c.RetryDelay))
		conn, err := acceptFrom(listener, server, local)
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return conn, err
		}
	}
	return nil, errNoCallBack
}

// acceptFrom hangs up on everyone but the server.
func acceptFrom(listener net.Listener, server, local netip.Addr) (net.Conn, error) {
	for {
		conn, err := listener.Accept()
		if err != nil {
			return nil, err
		}
		// A server reached at 127.0.1.1, as a Debian host's own name is, calls from 127.0.0.1.
		if caller := addressOf(conn.RemoteAddr()).Addr(); caller == server || server.IsLoopback() && caller == local {
			return conn, nil
		}
		conn.Close()
	}
}

func addressOf(address net.Addr) netip.AddrPort {
	a := address.(interface{ AddrPort() netip.AddrPort }).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}

// listenUDP opens a UDP port at the address that a connection uses.
func listenUDP(conn net.Conn) (*net.UDPConn, error) {
	return net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(addressOf(conn.LocalAddr()).Addr(), 0)))
}
