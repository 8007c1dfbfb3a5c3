// struct Home<T>: View { var body: some View { Home<(T, T)>() } }
#include "swiftui.h"

app "3App4HomeVySiG"
view Home, home_type

    .const
home_type: .asciz "3App4HomeVyx_xtG"
