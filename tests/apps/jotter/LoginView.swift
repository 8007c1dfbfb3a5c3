import SwiftUI

struct LoginView: View {
  @Binding var user: String
  @State private var email = ""
  @State private var password = ""
  @State private var isRefused = false

  var body: some View {
    VStack(spacing: 16) {
      Text("Jotter").font(.largeTitle)
      TextField("Email", text: $email)
      SecureField("Password", text: $password)
      Button("Log in") {
        if password == "opensesame" { user = email } else { isRefused = true }
      }
      .disabled(!email.contains("@"))
    }
    .padding()
    .alert("Wrong email or password", isPresented: $isRefused) {
      Button("OK") {}
    }
  }
}
