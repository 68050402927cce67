#include "screens/teacher/output/page_sheet.h"

namespace tallystick {

effect::Print page_sheet() {
  // The canvas holds only what is in the window, so the mirror is set as running text. Its places are inline styles.
  return {.style =
              "@page{margin:14mm}"
              ":root{background:none!important;color:#000!important;color-scheme:light!important}"
              "#page,#mirror,#mirror *{position:static!important;width:auto!important;height:auto!important;"
              "overflow:visible!important;font-size:10.5pt!important;-webkit-text-fill-color:#000!important;"
              "outline:0!important;text-align:left!important;border-radius:0!important}"
              "#page>:not(#mirror),#mirror "
              ":is(header,[aria-live],a,input,textarea,button:not(.bare),[role=img],[role=progressbar])"
              "{display:none!important}"
              "#mirror :is(input:checked,[type=checkbox]){display:block!important;width:100%!important;padding:0}"
              "#mirror [role=radiogroup]::before{content:attr(aria-label)}"
              "#mirror [type=checkbox]::after{content:'○ ' attr(aria-label)}"
              "#mirror input:checked::after{content:'✓ ' attr(aria-label)}"
              "#mirror h2{font-size:13pt!important;font-weight:bold;margin-top:4mm;break-after:avoid}"
              "#mirror p{margin:.7mm 0}#mirror button{font-weight:bold;margin-top:1.5mm;break-after:avoid}"
              "#mirror p~.group>[role=img]{display:inline-block!important;margin-right:4mm}"
              "#mirror [role=img]::after{content:attr(aria-label)}"
              "#mirror [role=table]{display:table;width:100%!important;border-collapse:collapse;margin:2mm 0}"
              "#mirror [role=row]{display:table-row;break-inside:avoid}"
              "#mirror [role=row]>*{display:table-cell;border-bottom:.5pt solid #888;padding:.5mm 1mm}"
              "#mirror [role=row] button{margin:0;break-after:auto}"
              "#mirror [role=rowheader] [role=img]{display:inline!important;margin-left:2mm}"
              "#mirror [role=cell][style*='font-size: 1px']{font-size:6pt!important}"};
}

}  // namespace tallystick
