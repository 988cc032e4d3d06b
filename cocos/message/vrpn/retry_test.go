package vrpn

import (
	"net"
	"net/netip"
	"testing"
	"time"
)

func TestAServerAnswersAfterAFailedReadAndALongDatagram(t *testing.T) {
	s, err := Serve(ServerOptions{})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	// A deadline in the past fails a read, as Windows does for causes of its own.
	for _, deadline := range []time.Time{time.Unix(1, 0), {}} {
		if err := s.requests.SetReadDeadline(deadline); err != nil {
			t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
	client, err := net.ListenTCP("tcp4", net.TCPAddrFromAddrPort(netip.MustParseAddrPort("127.0.0.1:0")))
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	requests, err := net.Dial("udp4", s.requests.LocalAddr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer requests.Close()
	_, port, _ := net.SplitHostPort(client.Addr().String())
	for _, datagram := range [][]byte{make([]byte, 300), []byte("127.0.0.1 " + port + "\x00")} {
		if _, err := requests.Write(datagram); err != nil {
			t.Fatal(err)
		}
	}
	_ = client.SetDeadline(time.Now().Add(10 * time.Second))
	call, err := client.Accept()
	if err != nil {
		t.Fatalf("the server did not call back: %v", err)
	}
	call.Close()
}
