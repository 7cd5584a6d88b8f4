#import <objc/NSObject.h>
// </script><script>document.title = "run"</script> <!-- <b>bold</b> &amp; {{script}} é 😀
const char *text = "</SCRIPT ><img src=x>😀"; SEL after(void) { return @selector(after); }
