import { Review } from '../review/review';
import { FirmPicker } from './firm-picker';
import { route } from './route';
import { Screen } from './screen';

export function ReviewScreen() {
  const { investor } = route.value;
  return (
    <Screen title="Review" actions={<FirmPicker />}>
      <Review key={investor} investorId={investor} />
    </Screen>
  );
}
