// The runtime uses an image's tables in place, so dlclose must not unmap it. Only the shared library has this file.
#include <dlfcn.h>
#include <link.h>

extern "C" void ub_pin_image(const void *address) {
  dl_find_object found;
  if (_dl_find_object(const_cast<void *>(address), &found) == 0 && found.dlfo_link_map->l_name[0])
    dlopen(found.dlfo_link_map->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}
