import SwiftUI

/// A blank list with nothing to choose, which is a gap.
public struct FamilyActivityPicker: _ErasedView {
  public var _content: AnyView?

  public init(selection: Binding<FamilyActivitySelection>) {
    _content = AnyView(_placeholderView(idealHeight: 200).onAppear { _noteGap("FamilyControls FamilyActivityPicker") })
  }

  public init(headerText: String?, footerText: String?, selection: Binding<FamilyActivitySelection>) {
    self.init(selection: selection)
  }
}

extension View {
  public func familyActivityPicker(isPresented: Binding<Bool>, selection: Binding<FamilyActivitySelection>) -> some View
  {
    let close = { (title: String) in Button(title) { isPresented.wrappedValue = false } }
    return sheet(isPresented: isPresented, onDismiss: nil) {
      VStack {
        HStack {
          close("Cancel")
          Spacer()
          close("Done")
        }
        .padding()
        FamilyActivityPicker(selection: selection)
      }
    }
  }

  public func familyActivityPicker(
    headerText: String?, footerText: String?, isPresented: Binding<Bool>, selection: Binding<FamilyActivitySelection>
  ) -> some View {
    familyActivityPicker(isPresented: isPresented, selection: selection)
  }

  public func familyActivityPicker(
    title: String?, headerText: String?, footerText: String?, isPresented: Binding<Bool>,
    selection: Binding<FamilyActivitySelection>
  ) -> some View {
    familyActivityPicker(isPresented: isPresented, selection: selection)
  }
}
