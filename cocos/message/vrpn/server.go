package vrpn

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
)

const (
	maxPeers    = 64
	callTimeout = 2 * time.Second
)

// ServerOptions describes a server.
type ServerOptions struct {
	// Address is the IPv4 host and port to listen on, for both TCP and UDP. Empty means
	// a free port on 127.0.0.1. VRPN has no authentication.
	Address string
	// Devices names devices that answer pings from the start. Others do so once they
	// have sent something.
	Devices []string
	// Replay is a capture of a real server's TCP stream, cookie first. Each client gets
	// all of it as it connects.
	Replay []byte
	// ReplayDatagrams follow Replay, for clients that ask for UDP.
	ReplayDatagrams [][]byte
}

// Server is a small VRPN server, for up to 64 clients in either mode. A client that
// stops reading is dropped, and holds up nobody. Any goroutine may call its methods.
type Server struct {
	listener  net.Listener
	requests  *net.UDPConn
	opening   []byte
	datagrams [][]byte
	ctx       context.Context // ends at Close
	stop      context.CancelFunc
	running   sync.WaitGroup

	mu      sync.Mutex
	devices map[string]*served
	peers   map[*peer]bool
	called  map[netip.AddrPort]bool // requests being served, which clients repeat
	scratch []byte
}

// Serve starts a server.
func Serve(options ServerOptions) (*Server, error) {
	if err := checkPlatform(); err != nil {
		return nil, err
	}
	s := &Server{devices: map[string]*served{}, peers: map[*peer]bool{}, called: map[netip.AddrPort]bool{}}
	s.opening = vrpnwire.AppendTypes([]byte(vrpnwire.Cookie))
	if options.Replay != nil {
		if err := s.loadReplay(options.Replay, options.ReplayDatagrams); err != nil {
			return nil, fmt.Errorf("vrpn: replay: %w", err)
		}
	}
	for _, name := range options.Devices {
		if _, err := s.device(name); err != nil {
			return nil, err
		}
	}
	if err := s.listen(cmp.Or(options.Address, "127.0.0.1:0")); err != nil {
		return nil, fmt.Errorf("vrpn: serve: %w", err)
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.running.Go(s.accept)
	s.running.Go(s.answerRequests)
	return s, nil
}

func (s *Server) listen(address string) (err error) {
	// A port that is free for TCP may be taken for UDP.
	for range 10 {
		if s.listener, err = net.Listen("tcp4", address); err != nil {
			return err
		}
		if s.requests, err = net.ListenUDP("udp4", net.UDPAddrFromAddrPort(addressOf(s.listener.Addr()))); err == nil {
			return nil
		}
		s.listener.Close()
	}
	return err
}

// Address returns the host and port, to follow "Name@" or "Name@tcp://".
func (s *Server) Address() string { return s.listener.Addr().String() }

// Close drops every client and waits for the server's goroutines to end.
func (s *Server) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.listener.Close()
	s.requests.Close()
	s.running.Wait()
}

func (s *Server) accept() {
	for {
		conn, err := s.listener.Accept()
		if err == nil {
			s.running.Go(func() { s.serve(conn) })
		} else if !worthRetrying(err) {
			return
		}
	}
}

func (s *Server) answerRequests() {
	buffer := make([]byte, largestDatagram) // Windows fails a read that would be cut short
	for {
		n, from, err := s.requests.ReadFromUDPAddrPort(buffer)
		if err != nil && !worthRetrying(err) {
			return
		}
		text, _, _ := strings.Cut(string(buffer[:n]), "\x00")
		caller, err := netip.ParseAddrPort(strings.Replace(text, " ", ":", 1))
		// Calling only the sender keeps the server from being aimed at someone else.
		if err == nil && caller.Addr() == from.Addr().Unmap() && caller.Port() >= 1024 && s.noteCall(caller) {
			s.running.Go(func() { s.callBack(caller) })
		}
	}
}

func (s *Server) noteCall(caller netip.AddrPort) (isNew bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.called[caller] || len(s.called) >= maxPeers {
		return false
	}
	s.called[caller] = true
	return true
}

func (s *Server) callBack(caller netip.AddrPort) {
	dialer := net.Dialer{Timeout: callTimeout, LocalAddr: &net.TCPAddr{IP: s.listener.Addr().(*net.TCPAddr).IP}}
	if conn, err := dialer.DialContext(s.ctx, "tcp4", caller.String()); err == nil {
		s.serve(conn)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.called, caller)
}
