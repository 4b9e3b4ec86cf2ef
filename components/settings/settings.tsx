import { savedEndpoint } from '../../lib/storage/ai';
import { getSettings } from '../../lib/storage/settings';
import { useLive } from '../shared/use-live';
import { Card, Cards, Screen } from '../workbench/screen';
import { AiForm } from './ai-form';
import { GeneralForm } from './general-form';
import { Consents } from './privacy';
import './settings.css';

export function Settings() {
  const saved = useLive(async () => ({ general: await getSettings(), endpoint: await savedEndpoint() }), []);
  return (
    <Screen title="Settings" busy={!saved}>
      {saved && (
        <Cards>
          <Card title="Collecting and review">
            <GeneralForm saved={saved.general} />
          </Card>
          <Card
            title="AI"
            about="Optional. A model checks what Assay reads, and corrects it. Only values that are on the page are kept."
          >
            <AiForm saved={saved.endpoint} />
          </Card>
          <Consents />
        </Cards>
      )}
    </Screen>
  );
}
