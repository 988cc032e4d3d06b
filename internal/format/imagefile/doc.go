// Package imagefile decodes picture files into premultiplied RGBA pixels. It tells
// formats apart by content, never by name, and turns every kind of bad data into an
// error. Any goroutine may call it.
package imagefile
