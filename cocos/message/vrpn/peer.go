package vrpn

import (
	"bytes"
	"context"
	"net"
	"net/netip"

	"github.com/gocos/gocos/cocos/message/internal/vrpnwire"
)

// maxUnsent is how far behind a client may fall before it is dropped.
const maxUnsent = 8 << 20

// peer is a server's connection to one client. The server's mutex guards it.
type peer struct {
	conn     net.Conn
	hangUp   context.CancelFunc
	unsent   []byte
	ready    chan struct{}
	socket   *net.UDPConn // nil unless the client asked for datagrams
	receiver netip.AddrPort
}

// serve runs until the client leaves or the server closes.
func (s *Server) serve(conn net.Conn) {
	ctx, hangUp := context.WithCancel(s.ctx)
	defer hangUp()
	s.running.Go(func() {
		<-ctx.Done()
		conn.Close()
	})
	p := &peer{conn: conn, hangUp: hangUp, ready: make(chan struct{}, 1)}
	opening, ok := s.join(p)
	if !ok {
		return
	}
	defer s.leave(p)
	s.running.Go(func() { s.write(ctx, p, opening) })

	decoder := vrpnwire.Decoder{OnReport: func(r *vrpnwire.Report) {
		s.mu.Lock()
		defer s.mu.Unlock()
		switch r.Kind {
		case vrpnwire.Ping:
			s.answerPing(p, r.Sample.Name)
		case vrpnwire.UDPPort:
			p.startDatagrams(r.Sample.Index, s.datagrams)
		}
	}}
	buffer := make([]byte, 4096)
	for {
		n, err := conn.Read(buffer)
		if err != nil || decoder.Stream(buffer[:n]) != nil {
			return
		}
	}
}

func (s *Server) join(p *peer) (opening []byte, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.peers) >= maxPeers {
		return nil, false
	}
	s.peers[p] = true
	return bytes.Clone(s.opening), true
}

func (s *Server) leave(p *peer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.peers, p)
	if p.socket != nil {
		p.socket.Close()
	}
}

func (s *Server) write(ctx context.Context, p *peer, out []byte) {
	defer p.hangUp()
	for {
		if _, err := p.conn.Write(out); err != nil {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-p.ready:
		}
		s.mu.Lock()
		out, p.unsent = p.unsent, out[:0]
		s.mu.Unlock()
	}
}

// startDatagrams uses only the port that a client names, and never another host.
func (p *peer) startDatagrams(port int, replay [][]byte) {
	if p.socket != nil || port < 1024 || port > 65535 {
		return
	}
	socket, err := listenUDP(p.conn)
	if err != nil {
		return // everything stays on TCP
	}
	p.socket, p.receiver = socket, netip.AddrPortFrom(addressOf(p.conn.RemoteAddr()).Addr(), uint16(port))
	for _, datagram := range replay {
		p.send(datagram, true)
	}
}

func (p *peer) send(data []byte, mayBeLost bool) {
	if mayBeLost && p.socket != nil {
		_, _ = p.socket.WriteToUDPAddrPort(data, p.receiver)
		return
	}
	if len(p.unsent) > maxUnsent {
		p.hangUp()
		return
	}
	p.unsent = append(p.unsent, data...)
	select {
	case p.ready <- struct{}{}:
	default:
	}
}
