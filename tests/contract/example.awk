# Prints a page's block of code that holds `text`, with `url` as the server's address.
/^```/ {
  if (inside && index(block, text)) {
    gsub("http://localhost:8080", url, block)
    printf "%s", block
    found = 1
  }
  inside = !inside
  block = ""
  next
}
{ block = block $0 "\n" }
END { exit !found }
